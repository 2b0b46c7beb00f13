/* Small games seen from above, and searches of them. Cells are 10 px, and the hero is 6 by 6. */
#pragma once

#include "editor/explore/explorer.h"
#include "tests/support/play.h"

/* Nodes 1 to 5, which walk at 2 px a frame. */
#define WALKS                                                                             \
  "1 always; 2 controller-input left=-2 right=2 up=-2 down=2; 3 math; 4 math; 5 move-by;" \
  "2.left>3.a; 2.right>3.b; 2.up>4.a; 2.down>4.b; 3.result>5.x; 4.result>5.y; 1.next>5.run;"

#define HERO "<object name='hero' type='Hero' x='12' y='12' player='true' collide-tiles='true'/>"

/* `rows` has # for a wall, and a space between rows. */
static inline const char *room_of(const char *name, const char *rows, const char *objects) {
  g_autoptr(GString) cells = g_string_new(NULL);
  int columns = (int)strcspn(rows, " ");
  for (const char *at = rows; *at; at++)
    g_string_append(cells, *at == ' ' ? "" : *at == '#' ? "1 " : "0 ");
  return formatted("<room name='%s' columns='%d' rows='%d'><layer>%s</layer>%s</room>", name,
                   columns, (int)cells->len / 2 / columns, cells->str, objects);
}

static inline Play *walkabout(const char *hero_logic, const char *rest) {
  return play_new(formatted("<tile id='1' name='Wall' collision='all'/><object-type name='Hero'>"
                            "<hitbox x='0' y='0' width='6' height='6'/>[[%s]]</object-type>%s",
                            hero_logic, rest));
}

static inline JwExplorer *explorer_of(const Play *play, JwExplorerOptions options) {
  JwSeeker seeker;
  g_assert_true(jw_seeker_find(play->pack, "hero", &seeker));
  return jw_explorer_new(play->project, play->pack, &seeker, options);
}

static inline JwGoal cell_goal(int location, int column, int row) {
  return (JwGoal){location, {10 * JW_ONE * column, 10 * JW_ONE * row, 10 * JW_ONE, 10 * JW_ONE}};
}

static inline JwAnswer ask(JwExplorer *explorer, JwGoal goal, guint64 tries) {
  jw_explorer_aim(explorer, &goal);
  jw_explorer_run(explorer, &(JwSearch){tries});
  return jw_explorer_answer(explorer, (JwHalt){0});
}
