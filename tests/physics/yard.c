#include "tests/physics/yard.h"

#include <math.h>
#include <string.h>

#include "runtime/core/physics/senses.h"

int way = 1;

static const struct {
  char letter;
  const char *name, *collision, *slope, *left, *right, *tags;
} TILES[] = {
    {'#', "Rock", "all", .tags = "hard"},
    {'-', "Plank", "top"},
    {'H', "Ladder", "none", .tags = "ladder"},
    {'+', "Hatch", "all", .tags = "ladder"},
    {'/', "Rise", "all", "floor", "0", "16"},
    {'\\', "Dip", "all", "floor", "16", "0"},
    {'a', "Foot", "all", "floor", "0", "8"},
    {'b', "Brow", "all", "floor", "8", "16"},
    {'v', "Eave", "all", "ceiling", "0", "16"},
    {'^', "Vault", "all", "ceiling", "16", "0"},
    {'~', "Stair", "top", "floor", "0", "16"},
    {'1', "One", "all", "floor", "0", "9.237604"},
    {'2', "Two", "all", "floor", "9.237604", "18.475208"},
    {'3', "Three", "all", "floor", "-6.762396", "2.475208"},
    {'4', "Four", "all", "floor", "2.475208", "11.712812"},
};

static void run_mirrored(const void *test) {
  way = -1;
  (*(const GTestFunc *)test)();
  way = 1;
}

void add_mirrored_test(const char *path, GTestFunc test) {
  g_test_add_func(path, test);
  g_test_add_data_func_full(formatted("%s_mirrored", path), g_memdup2(&test, sizeof test),
                            run_mirrored, g_free);
}

JwNumber pixels(double amount) {
  return llround(amount * JW_ONE);
}

static void write_tiles(GString *text) {
  FOR_EACH_ROW (i, TILES) {
    g_string_append_printf(text, "<tile id='%zu' name='%s' collision='%s' tags='%s'", i + 1,
                           TILES[i].name, TILES[i].collision, TILES[i].tags ? TILES[i].tags : "");
    if (TILES[i].slope)
      g_string_append_printf(text, " slope='%s' left-height='%s' right-height='%s'", TILES[i].slope,
                             way > 0 ? TILES[i].left : TILES[i].right,
                             way > 0 ? TILES[i].right : TILES[i].left);
    g_string_append(text, "/>");
  }
}

static size_t tile_id(char letter) {
  FOR_EACH_ROW (i, TILES)
    if (TILES[i].letter == letter)
      return i + 1;
  return 0;
}

static void write_cells(GString *text, int top, const char *rows) {
  g_auto(GStrv) lines = g_strsplit(rows, "|", -1);
  for (int row = -top; row < YARD_ROWS - top; row++) {
    const char *line = row >= 0 && row < (int)g_strv_length(lines) ? lines[row] : "";
    for (size_t column = 0; column < YARD_COLUMNS; column++) {
      size_t at = way > 0 ? column : YARD_COLUMNS - 1 - column;
      g_string_append_printf(text, " %zu", at < strlen(line) ? tile_id(line[at]) : 0);
    }
  }
}

const char *yard_text(int top, const char *rows, const Thing *things) {
  g_autoptr(GString) text = g_string_new("<game width='320' height='224'>");
  write_tiles(text);
  for (const Thing *thing = things; thing->name; thing++)
    g_string_append_printf(
        text,
        "<object-type name='%s' solid='%s'><hitbox width='%f' height='%f'/>%s[[vx=0; vy=0; bumps=0;"
        "crushes=0; 50 always; 51 get-variable variable=vx; 52 get-variable variable=vy;"
        "53 move-by; 51.value>53.x; 52.value>53.y; 50.next>53.run; 54 collided;"
        "55 change-variable variable=bumps by=1; 54.next>55.run; 56 crushed;"
        "57 change-variable variable=crushes by=1; 56.next>57.run; %s]]</object-type>",
        thing->name, thing->solid ? thing->solid : "no", thing->width, thing->height,
        thing->uses ? thing->uses : "", thing->logic ? thing->logic : "");
  g_string_append_printf(text, "<room name='Yard' columns='%d' rows='%d'><layer>", YARD_COLUMNS,
                         YARD_ROWS);
  write_cells(text, top, rows);
  g_string_append(text, "</layer>");
  for (const Thing *thing = things; thing->name; thing++)
    g_string_append_printf(text, "<object name='%s' type='%s' x='%f' y='%f' collide-tiles='%d'/>",
                           thing->name, thing->name,
                           way > 0 ? thing->x : YARD_COLUMNS * CELL - thing->x - thing->width,
                           thing->y, !thing->floats);
  return formatted("%s</room></game>", text->str);
}

/* The speeds are the type's first two variables. */
void set_speed(Play *play, const char *name, double across, double down) {
  JwNumber *variables = &play_object(play, name)->slots[JW_SLOT_Y + 1];
  variables[0] = way * pixels(across);
  variables[1] = pixels(down);
}

Play *step(Play *play, const char *name, double across, double down) {
  set_speed(play, name, across, down);
  play_frames(play, 1, 0);
  set_speed(play, name, 0, 0);
  return play;
}

JwBox box_of(const Play *play, const char *name) {
  JwBox box = jw_object_hitbox(play_object(play, name));
  if (way < 0)
    box.x = JW_ONE * YARD_COLUMNS * CELL - box.x - box.width;
  return box;
}

bool is_grounded(const Play *play, const char *name) {
  return jw_sense_contact(play->game, play_object(play, name), JW_SIDE_DOWN).side;
}

const char *uses_xml(const char *behaviours) {
  g_autoptr(GString) xml = g_string_new(NULL);
  g_auto(GStrv) each = g_strsplit(behaviours, ";", -1);
  for (char **behaviour = each; *behaviour; behaviour++) {
    g_auto(GStrv) words = g_strsplit_set(*behaviour, ":,=", -1);
    g_string_append_printf(xml, "<use behaviour='%s'>", g_strstrip(words[0]));
    for (char **field = words + 1; *field; field += 2)
      g_string_append_printf(xml, "<set variable='%s' value='%s'/>", g_strstrip(field[0]),
                             field[1]);
    g_string_append(xml, "</use>");
  }
  return lasting(xml->str);
}
