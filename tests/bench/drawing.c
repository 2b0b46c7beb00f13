/* Draws one scene with the core and with SDL2's software renderer, and checks that they agree.
 *
 * Usage: bench_drawing hard|soft, for the edges of the art. It prints the least CPU time of a frame
 * for each, in microseconds. */
#include <SDL.h>
#include <math.h>
#include <time.h>

#include "runtime/core/objects.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/render.h"
#include "tests/support/play.h"

enum { WIDTH = 480, HEIGHT = 270, CELL = 16, COLUMNS = 60, ROWS = 34, LAYERS = 3 };
enum { SPRITES = 2000, KINDS = 2, STEPS = 4, TILES = 8, SOLID_TILES = 4 };
enum { ROUNDS = 20, FRAMES = 10 };

static const int SIDES[KINDS] = {16, 24};

typedef struct {
  int x, y, step;
  bool is_mirrored;
  JwObject *object;
} Sprite;

typedef struct {
  bool is_soft;
  GRand *random;
  uint8_t cells[LAYERS][ROWS][COLUMNS]; /* The last layer is in front of the sprites. */
  Sprite sprites[SPRITES];              /* The kinds take turns. The second is drawn on top. */
  SDL_Point view;
  SDL_Renderer *renderer;
  SDL_Texture *tiles[TILES], *sheets[KINDS][2];
} Scene;

/* A lumpy figure that covers about half of its square. */
static JwColour figure_pixel(const Scene *scene, int x, int y, int side, int pose) {
  double across = x + 0.5 - side / 2.0, down = y + 0.5 - side / 2.0;
  double reach = side * (0.4 + 0.09 * sin(3 * atan2(down, across) + pose));
  double depth = reach - hypot(across, down);
  JwColour alpha =
      scene->is_soft ? (JwColour)(255 * CLAMP(depth / 2 + 0.5, 0, 1)) : 255 * (depth > 0);
  return alpha ? alpha << 24 | g_rand_int(scene->random) >> 8 : 0;
}

static SDL_Surface *art_new(const Scene *scene, int side, int frames, bool is_solid) {
  SDL_Surface *art =
      SDL_CreateRGBSurfaceWithFormat(0, side * frames, side, 32, SDL_PIXELFORMAT_ARGB8888);
  int pose = g_rand_int_range(scene->random, 0, 6);
  for (int y = 0; y < art->h; y++)
    for (int x = 0; x < art->w; x++)
      ((JwColour *)art->pixels)[y * art->w + x] =
          is_solid ? JW_OPAQUE | g_rand_int(scene->random)
                   : figure_pixel(scene, x % side, y, side, pose + x / side);
  return art;
}

static void write_picture(GString *xml, SDL_Surface *art) {
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, art->w, art->h);
  SDL_ConvertPixels(art->w, art->h, art->format->format, art->pixels, art->pitch,
                    SDL_PIXELFORMAT_RGBA32, gdk_pixbuf_get_pixels(picture), art->pitch);
  g_autofree char *png = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", NULL, NULL));
  g_autofree char *text = g_base64_encode((const guchar *)png, size);
  g_string_append_printf(xml, "<picture>%s</picture>", text);
}

/* Solid art is in the screen's own format and is not blended, so that SDL merely copies it. */
static SDL_Texture *texture_of(const Scene *scene, SDL_Surface *art, bool is_solid) {
  SDL_Texture *texture = SDL_CreateTexture(scene->renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STATIC, art->w, art->h);
  g_assert_cmpint(SDL_UpdateTexture(texture, NULL, art->pixels, art->pitch), ==, 0);
  SDL_SetTextureBlendMode(texture, is_solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  return texture;
}

/* SDL is slow to mirror as it draws, so it is given a mirrored sheet. */
static void mirror(SDL_Surface *art) {
  for (JwColour *row = art->pixels; row < (JwColour *)art->pixels + art->w * art->h; row += art->w)
    for (int x = 0; x < art->w / 2; x++) {
      JwColour left = row[x];
      row[x] = row[art->w - 1 - x];
      row[art->w - 1 - x] = left;
    }
}

static void add_art(Scene *scene, GString *xml) {
  for (int tile = 0; tile < TILES; tile++) {
    SDL_Surface *art = art_new(scene, CELL, 1, tile < SOLID_TILES);
    g_string_append_printf(xml, "<tile id='%d' name='T%d'>", tile + 1, tile);
    write_picture(xml, art);
    g_string_append(xml, "</tile>");
    scene->tiles[tile] = texture_of(scene, art, tile < SOLID_TILES);
    SDL_FreeSurface(art);
  }
  for (int kind = 0; kind < KINDS; kind++) {
    SDL_Surface *art = art_new(scene, SIDES[kind], STEPS, false);
    g_string_append_printf(xml, "<object-type name='K%d' sprite='S%d' draw-order='%d'/>", kind,
                           kind, kind);
    g_string_append_printf(xml, "<sprite name='S%d' width='%d'>", kind, SIDES[kind]);
    write_picture(xml, art);
    g_string_append(xml, "<animation name='Walk'/></sprite>");
    scene->sheets[kind][0] = texture_of(scene, art, false);
    mirror(art);
    scene->sheets[kind][1] = texture_of(scene, art, false);
    SDL_FreeSurface(art);
  }
}

/* A solid backdrop, a level of all sorts of tiles, and some foliage in front. */
static void add_layers(Scene *scene, GString *xml) {
  static const struct {
    int percent, first, last;
  } fills[LAYERS] = {{100, 1, SOLID_TILES}, {40, 1, TILES}, {15, SOLID_TILES + 1, TILES}};
  for (int layer = 0; layer < LAYERS; layer++) {
    g_string_append_printf(xml, "<layer name='L%d' front='%d'>\n", layer, layer == LAYERS - 1);
    for (int row = 0; row < ROWS; row++)
      for (int column = 0; column < COLUMNS; column++) {
        uint8_t *cell = &scene->cells[layer][row][column];
        if (g_rand_int_range(scene->random, 0, 100) < fills[layer].percent)
          *cell = g_rand_int_range(scene->random, fills[layer].first, fills[layer].last + 1);
        g_string_append_printf(xml, "%d%c", *cell, column + 1 < COLUMNS ? ' ' : '\n');
      }
    g_string_append(xml, "</layer>");
  }
}

static Play *play_scene(Scene *scene) {
  g_autoptr(GString) xml = g_string_new(NULL);
  g_string_printf(xml, "<game width='%d' height='%d' tile-size='%d'>", WIDTH, HEIGHT, CELL);
  add_art(scene, xml);
  g_string_append_printf(xml, "<room name='R' columns='%d' rows='%d'>", COLUMNS, ROWS);
  add_layers(scene, xml);
  g_string_append(xml, "</room><map start='L'><location name='L' room='R'/></map></game>");
  Play *play = play_new(xml->str);
  for (int i = 0; i < SPRITES; i++)
    scene->sprites[i].object = spawn_object(play->game, i % KINDS, 0, 0, 0);
  return play;
}

/* Every sprite is at least partly in sight. */
static void shuffle(Scene *scene, JwGame *game) {
  scene->view = (SDL_Point){g_rand_int_range(scene->random, 0, COLUMNS * CELL - WIDTH),
                            g_rand_int_range(scene->random, 0, ROWS * CELL - HEIGHT)};
  jw_view_set(game, scene->view.x * JW_ONE, scene->view.y * JW_ONE, false);
  for (Sprite *sprite = scene->sprites; sprite < scene->sprites + SPRITES; sprite++) {
    *sprite = (Sprite){g_rand_int_range(scene->random, -CELL / 2, WIDTH - CELL / 2),
                       g_rand_int_range(scene->random, -CELL / 2, HEIGHT - CELL / 2),
                       g_rand_int_range(scene->random, 0, STEPS), g_rand_boolean(scene->random),
                       sprite->object};
    jw_object_transport(game, sprite->object, 0, (scene->view.x + sprite->x) * JW_ONE,
                        (scene->view.y + sprite->y) * JW_ONE);
    sprite->object->look.step = sprite->step;
    sprite->object->look.is_mirrored = sprite->is_mirrored;
  }
}

static void draw_layer(const Scene *scene, int layer) {
  SDL_Point view = scene->view;
  for (int row = view.y / CELL; row * CELL < view.y + HEIGHT; row++)
    for (int column = view.x / CELL; column * CELL < view.x + WIDTH; column++)
      if (scene->cells[layer][row][column])
        SDL_RenderCopy(scene->renderer, scene->tiles[scene->cells[layer][row][column] - 1], NULL,
                       &(SDL_Rect){column * CELL - view.x, row * CELL - view.y, CELL, CELL});
}

/* It need not clear the screen, as the backdrop covers it, nor sort the sprites. */
static void draw_with_sdl(const Scene *scene) {
  draw_layer(scene, 0);
  draw_layer(scene, 1);
  for (int kind = 0; kind < KINDS; kind++)
    for (int i = kind, side = SIDES[kind]; i < SPRITES; i += KINDS) {
      const Sprite *sprite = &scene->sprites[i];
      int step = sprite->is_mirrored ? STEPS - 1 - sprite->step : sprite->step;
      SDL_RenderCopy(scene->renderer, scene->sheets[kind][sprite->is_mirrored],
                     &(SDL_Rect){step * side, 0, side, side},
                     &(SDL_Rect){sprite->x, sprite->y, side, side});
    }
  draw_layer(scene, 2);
  SDL_RenderFlush(scene->renderer);
}

/* SDL's blending rounds down, and those errors add up where soft edges overlap. */
static void expect_alike(const JwColour *ours, const JwColour *theirs, bool is_soft) {
  enum { MOST_ROUNDING = 12 };
  for (int at = 0; at < WIDTH * HEIGHT; at++)
    for (int shift = 0; shift < 24; shift += 8)
      if (abs((int)(ours[at] >> shift & 255) - (int)(theirs[at] >> shift & 255)) >
          (is_soft ? MOST_ROUNDING : 0))
        g_error("At %d,%d the core drew %08X and SDL %08X", at % WIDTH, at / WIDTH, ours[at],
                theirs[at]);
}

static double microseconds(void) {
  return 1e6 * (double)clock() / CLOCKS_PER_SEC;
}

int main(int argc, char **argv) {
  static Scene scene;
  static JwColour pixels[WIDTH * HEIGHT];
  scene.is_soft = argc > 1 && g_str_equal(argv[1], "soft");
  scene.random = g_rand_new_with_seed(1);
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_Surface *screen =
      SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
  scene.renderer = SDL_CreateSoftwareRenderer(screen);
  g_autoptr(Play) play = play_scene(&scene);
  double least_ours = INFINITY, least_theirs = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    double ours = 0, theirs = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
      shuffle(&scene, play->game);
      double start = microseconds();
      jw_render_game(play->game, &(JwSurface){WIDTH, HEIGHT, pixels});
      double middle = microseconds();
      draw_with_sdl(&scene);
      theirs += microseconds() - middle;
      ours += middle - start;
      expect_alike(pixels, screen->pixels, scene.is_soft);
    }
    least_ours = MIN(least_ours, ours / FRAMES);
    least_theirs = MIN(least_theirs, theirs / FRAMES);
  }
  printf("%.0f %.0f\n", least_ours, least_theirs);
  return 0;
}
