#include "tests/behaviours/hero.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/picture/looks.h"
#include "runtime/shell/script.h"
#include "tests/support/pixels.h"

enum { WIDTH = 12, HEIGHT = 16, MOST_FRAMES = 1000 };

Thing mover(const char *name, double left, double feet, const char *behaviours) {
  static const char *const events[] = {"landed", "grabbed", "dashed", "turned", "sprang"};
  const char *logic = "30 on-message message=jumped; 31 join-text a=jumped:; 32 log;"
                      "30.text>31.b; 31.text>32.text; 30.next>32.run;"
                      "27 on-message message=which; 28 current-animation; 29 log;"
                      "28.animation>29.text; 27.next>29.run";
  FOR_EACH_ROW (i, events) {
    size_t id = 33 + 2 * i;
    logic = formatted("%s; %zu on-message message=%s; %zu log text=%s; %zu.next>%zu.run", logic, id,
                      events[i], id + 1, events[i], id, id + 1);
  }
  return (Thing){name,   left,           feet - HEIGHT,  WIDTH,
                 HEIGHT, .floats = true, .logic = logic, .uses = uses_xml(behaviours)};
}

Play *animated_yard(int top, const char *rows, const Thing *things, const char *animations) {
  g_autoptr(GString) sprite =
      g_string_new("<sprite name='Look' width='12'>{rrrrrrrrrrrrgggggggggggg}");
  g_auto(GStrv) names = g_strsplit(animations, ",", -1);
  for (char **name = names; *name; name++)
    g_string_append_printf(sprite, "<animation name='%s' rate='12' loop='%d'/>", *name,
                           !g_str_equal(*name, "hit"));
  g_string_append(sprite, "</sprite><object-type name='hero' sprite='Look'");
  g_autoptr(GString) text = g_string_new(yard_text(top, rows, things));
  g_string_replace(text, "<object-type name='hero'", sprite->str, 1);
  g_autoptr(GRegex) braces = g_regex_new("\\{([rg]+)\\}", 0, 0, NULL);
  g_autofree char *xml = g_regex_replace_eval(braces, text->str, -1, 0, 0, put_picture, NULL, NULL);
  return play_new(xml);
}

const char *animation_of(Play *play) {
  play_take_log(play);
  tell_hero(play, "which", 0, 0);
  return play_take_log(play);
}

Play *hold(Play *play, int frames, unsigned keys) {
  const char *const names[] = {
      way > 0 ? " left" : " right", way > 0 ? " right" : " left", " up", " down", " jump", " dash"};
  g_autoptr(GString) text = g_string_new(keys ? "1-1000000" : "");
  FOR_EACH_ROW (i, names)
    g_string_append(text, keys >> i & 1 ? names[i] : "");
  JwScript script = {0};
  g_assert_true(jw_script_parse(&script, play->game, text->str, text->len, "keys", stderr));
  while (frames--)
    jw_script_step(&script, play->game);
  jw_script_clear(&script);
  if (play->warnings->len)
    g_error("%s", (const char *)play->warnings->pdata[0]);
  return play;
}

double left(const Play *play) {
  return (double)box_of(play, "hero").x / JW_ONE;
}

double feet(const Play *play) {
  JwBox box = box_of(play, "hero");
  return (double)(box.y + box.height) / JW_ONE;
}

double variable(const Play *play, const char *name) {
  return (double)*play_variable(play, "hero", name) / JW_ONE;
}

void set_variable(Play *play, const char *name, double value) {
  *play_variable(play, "hero", name) = pixels(value);
}

void tell_hero(Play *play, const char *message, double number, double second) {
  JwValue name = jw_value_of(message);
  const JwValue outputs[] = {pixels(number), pixels(second), 0, 0, 0, name};
  jw_fire(play->game, play_object(play, "hero"), JW_EVENT_MESSAGE, name, outputs,
          G_N_ELEMENTS(outputs));
}

int facing(const Play *play) {
  return jw_look_is_mirrored(&play_object(play, "hero")->look) ? -way : way;
}

void put(Play *play, double left, double feet) {
  JwObject *object = play_object(play, "hero");
  JwBox box = object->body.hitbox;
  JwNumber x = way > 0 ? pixels(left) : pixels(YARD_COLUMNS * CELL - left) - box.width;
  jw_object_put(play->game, object, x - box.x, pixels(feet) - box.height - box.y);
  tell_hero(play, "stop", 0, 0);
  play_take_log(hold(play, 1, 0));
}

double pace(Play *play, unsigned keys) {
  double before = left(play);
  return left(hold(play, 1, keys)) - before;
}

double descent(Play *play, unsigned keys) {
  double before = feet(play);
  return feet(hold(play, 1, keys)) - before;
}

double peak(Play *play, unsigned keys) {
  for (int frame = 0; frame < MOST_FRAMES; frame++) {
    double before = feet(play);
    if (descent(play, keys) >= 0)
      return before;
  }
  g_error("It never stops rising");
}

int land(Play *play, unsigned keys) {
  for (int frame = 1; frame < MOST_FRAMES; frame++)
    if (on_ground(hold(play, 1, keys)))
      return frame;
  g_error("It never lands");
}
