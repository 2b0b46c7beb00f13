#include "tests/behaviours/level.h"

#include "runtime/core/calls.h"

double across(double x, double width) {
  return way > 0 ? x : WIDTH - x - width;
}

static void write_type(GString *text, const Piece *piece) {
  g_string_append_printf(text, "<object-type name='%s' origin-x='%d' origin-y='%d'>", piece->name,
                         piece->origin_x, piece->origin_y);
  g_string_append_printf(text, "<hitbox x='%d' y='%d' width='%f' height='%f'/>", -piece->origin_x,
                         -piece->origin_y, piece->width, piece->height);
  g_string_append_printf(text, "%s[[unused=0; %s", uses_xml(piece->uses),
                         piece->logic ? piece->logic : "");
  g_auto(GStrv) heard = g_strsplit(piece->hears ? piece->hears : "", "|", -1);
  for (int i = 0, id = 60; heard[i]; i++, id += 2)
    g_string_append_printf(text,
                           "; %d on-message message=%s; %d log; %d.name>%d.text; %d.next>%d.run",
                           id, g_strdelimit(heard[i], " ", '~'), id + 1, id, id + 1, id, id + 1);
  g_string_append(text, "]]</object-type>");
}

static int tile_at(bool is_yard, int x, int y) {
  if (y == FLOOR)
    return !is_yard || x < PIT;
  if (is_yard && x == 0 && y == FLOOR - CELL)
    return 2;
  return is_yard && x == 208 && y < 64;
}

static void write_room(GString *text, const char *room, const Piece *pieces, const char *more) {
  g_string_append_printf(text, "<room name='%s' columns='%d' rows='%d'><layer>", room, YARD_COLUMNS,
                         YARD_ROWS);
  for (int y = 0; y < BOTTOM; y += CELL)
    for (int x = 0; x < WIDTH; x += CELL)
      g_string_append_printf(text, " %d",
                             tile_at(g_str_equal(room, "Yard"), (int)across(x, CELL), y));
  g_string_append(text, "</layer>");
  for (const Piece *piece = pieces; piece->name; piece++)
    if (g_str_equal(piece->room ? piece->room : "Yard", room))
      g_string_append_printf(text, "<object name='%s' type='%s' x='%f' y='%f' %s/>", piece->name,
                             piece->name, across(piece->x, piece->width) + piece->origin_x,
                             piece->y + piece->origin_y, piece->placed ? piece->placed : "");
  g_string_append_printf(text, "%s</room>", more);
}

const char *level_text(const Piece *pieces, const char *more) {
  g_autoptr(GString) text =
      g_string_new("<game width='320' height='224'>[[hearts=0]]<tile id='1' collision='all'/>"
                   "<tile id='2' tags='hazard'/>");
  for (const Piece *piece = pieces; piece->name; piece++)
    write_type(text, piece);
  write_room(text, "Yard", pieces, more);
  write_room(text, "Cave", pieces, more);
  return formatted("%s<map start='Yard'><location name='Yard' room='Yard'/>"
                   "<location name='Cave' room='Cave' x='1000'/></map></game>",
                   text->str);
}

int play_until(Play *play, JwButtons held, const char *watched, const char *row) {
  int frames = 0;
  for (; frames < 600 && !g_str_equal(play_read(play, watched), row); frames++)
    play_frames(play, 1, held);
  expect_play(play, watched, row);
  return frames;
}

void tell(Play *play, const char *name, const char *message, double number) {
  const JwValue outputs[] = {pixels(number),      0, 0, 0, jw_game_owner(play->game)->self,
                             jw_value_of(message)};
  jw_fire(play->game, play_object(play, name), JW_EVENT_MESSAGE, jw_value_of(message), outputs,
          G_N_ELEMENTS(outputs));
}

const char *location_of(const Play *play) {
  return play->game->state.location ? "Cave" : "Yard";
}
