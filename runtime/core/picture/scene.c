#include "runtime/core/picture/scene.h"

#include "runtime/core/objects.h"
#include "runtime/core/picture/layers.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/picture/view.h"

/* A location as it is drawn. In a slide there are two, each on its own side of the seam. */
typedef struct {
  int64_t location;
  JwArea view;
  JwEasel side;  /* Its 0,0 is the view's corner. */
  JwEasel whole; /* Likewise but not cut at the seam, for the travellers that stand across it. */
} Scene;

static void draw_object(const JwGame *game, const Scene *scene, const JwObject *object) {
  JwFigure figure = jw_looks_figure(game, object);
  figure.area.x -= scene->view.x;
  figure.area.y -= scene->view.y;
  jw_draw_look(jw_object_travels(object) ? &scene->whole : &scene->side, figure.pose.look,
               figure.pose.from, figure.area, figure.style);
}

static bool shows_in(const Scene *scene, const JwObject *object) {
  return object->location == scene->location && object->flags & JW_OBJECT_IS_VISIBLE;
}

static bool are_in_draw_order(const JwGame *game, const Scene *scene) {
  JwNumber highest = INT64_MIN;
  JW_EACH_OBJECT (object, game)
    if (shows_in(scene, object)) {
      if (object->look.draw_order < highest)
        return false;
      highest = object->look.draw_order;
    }
  return true;
}

static void draw_objects(const JwGame *game, const Scene *scene) {
  enum { ORDER, TURN, INDEX, WORDS };
  JwPool *list = &game->scratch[JW_SCRATCH_DRAWING];
  list->count = 0;
  /* With no memory to sort in, a picture in turn order is better than none. */
  bool sorts = !are_in_draw_order(game, scene) &&
               jw_pool_reserve(list, (uint64_t)game->state.pools[JW_POOL_TURNS].count * WORDS);
  JW_EACH_OBJECT (object, game) {
    if (!shows_in(scene, object))
      continue;
    if (!sorts) {
      draw_object(game, scene, object);
      continue;
    }
    int64_t *entry = jw_pool_append(list, WORDS);
    entry[ORDER] = object->look.draw_order;
    entry[TURN] = list->count;
    entry[INDEX] = jw_object_index(object->self);
  }
  jw_pool_sort(list, WORDS);
  for (uint32_t at = 0; at < list->count; at += WORDS)
    draw_object(game, scene, game->state.objects[list->words[at + INDEX]]);
}

static void draw_scenes(const JwGame *game, const Scene *scenes, int count) {
  for (const Scene *scene = scenes; scene < scenes + count; scene++)
    jw_render_location_layers(game, scene->location, scene->view, false, &scene->side);
  for (const Scene *scene = scenes; scene < scenes + count; scene++)
    draw_objects(game, scene);
  for (const Scene *scene = scenes; scene < scenes + count; scene++)
    jw_render_location_layers(game, scene->location, scene->view, true, &scene->side);
}

/* How far the new view lies from the old one along an axis. In the direction of travel that is one
 * window. Across it, it is as on the map, so that a floor runs on level through a doorway. */
static int64_t slide_length(int64_t direction, int64_t window, JwNumber rooms, int64_t views) {
  if (direction)
    return direction < 0 ? -window : window;
  int64_t on_map = jw_floor_divide(rooms, JW_ONE) + views;
  return on_map > -window && on_map < window ? on_map : 0;
}

/* The scene whose view has its corner at x,y of the window. */
static Scene sliding(const JwTravelState *travel, int64_t location, JwArea view,
                     const JwEasel *window, int64_t x, int64_t y) {
  JwEasel whole = jw_easel_moved(window, x, y);
  JwArea side = {travel->across ? 0 : -x, travel->down ? 0 : -y, view.width, view.height};
  JwEasel cut = jw_easel_within(&whole, side);
  return (Scene){location, view, jw_easel_moved(&cut, -side.x, -side.y), whole};
}

static void draw_slide(const JwGame *game, const JwEasel *window) {
  const JwTravelState *travel = &game->state.travel;
  const JwPackLocation *from = &game->pack->locations[travel->from];
  const JwPackLocation *to = &game->pack->locations[game->state.location];
  JwArea view = jw_view(game), left = view;
  left.x = game->state.view.left_x;
  left.y = game->state.view.left_y;
  int64_t across = slide_length(travel->across, view.width, to->x - from->x, view.x - left.x);
  int64_t down = slide_length(travel->down, view.height, to->y - from->y, view.y - left.y);
  int64_t x = across * travel->done / travel->length, y = down * travel->done / travel->length;
  Scene scenes[] = {sliding(travel, travel->from, left, window, -x, -y),
                    sliding(travel, game->state.location, view, window, across - x, down - y)};
  draw_scenes(game, scenes, 2);
}

/* Black that is clear at both ends of a fade, and opaque in the frame when the location changes. */
static JwColour darkness(const JwTravelState *travel) {
  int64_t half = travel->length / 2;
  int64_t alpha = travel->done < half
                      ? 255 * travel->done / half
                      : 255 * (travel->length - travel->done) / (travel->length - half);
  return (JwColour)alpha << 24;
}

void jw_render_world(const JwGame *game, const JwEasel *window) {
  const JwTravelState *travel = &game->state.travel;
  int64_t transition = travel->length ? travel->kind : JW_TRANSITION_CUT;
  jw_draw_box(window, jw_easel_sight(window), game->pack->background | JW_OPAQUE);
  if (transition == JW_TRANSITION_SLIDE)
    draw_slide(game, window);
  else
    draw_scenes(game, &(Scene){game->state.location, jw_view(game), *window, *window}, 1);
  if (transition == JW_TRANSITION_FADE)
    jw_draw_box(window, jw_easel_sight(window), darkness(travel));
}
