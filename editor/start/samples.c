#include "editor/start/samples.h"

#include "editor/export/packer.h"
#include "editor/play-throughs/verdict.h"
#include "editor/project/assets.h"
#include "editor/project/behaviours.h"
#include "editor/project/reader.h"
#include "editor/project/translate.h"
#include "runtime/core/objects.h"
#include "runtime/core/picture/view.h"
#include "runtime/core/render.h"
#include "runtime/core/world.h"

#define TEMPLATES "/templates/"
#define EXAMPLES "/examples/"
enum { HEAD_BYTES = 4096, LATEST_PICTURE_FRAME = 420 };

/* Made by data/embed.sh. */
GResource *jw_templates_get_resource(void);
GResource *jw_examples_get_resource(void);

static bool is_template(const char *path) {
  return g_str_has_prefix(path, TEMPLATES);
}

static GResource *resource_of(const char *path) {
  return is_template(path) ? jw_templates_get_resource() : jw_examples_get_resource();
}

static void clear_sample(gpointer data) {
  JwSampleGame *sample = data;
  g_free(sample->path);
  g_free(sample->title);
  g_free(sample->description);
}

static void read_game_tag(GMarkupParseContext *context, const char *element, const char **names,
                          const char **values, gpointer data, GError **error) {
  JwSampleGame *sample = data;
  for (int i = 0; g_str_equal(element, "game") && names[i]; i++)
    if (g_str_equal(names[i], "title"))
      jw_set_text(&sample->title, values[i]);
    else if (g_str_equal(names[i], "description"))
      jw_set_text(&sample->description, values[i]);
}

static JwSampleGame peek(const char *folder, const char *file) {
  static const GMarkupParser parser = {read_game_tag};
  JwSampleGame sample = {g_strconcat(folder, file, NULL), g_strdup(file), g_strdup("")};
  g_resource_get_info(resource_of(folder), sample.path, 0, &sample.size, NULL, NULL);
  g_autoptr(GInputStream) stream =
      g_resource_open_stream(resource_of(folder), sample.path, 0, NULL);
  char head[HEAD_BYTES];
  gsize length = 0;
  g_input_stream_read_all(stream, head, sizeof head, &length, NULL, NULL);
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &sample, NULL);
  g_markup_parse_context_parse(context, head, (gssize)length, NULL);
  return sample;
}

static GArray *list(const char *folder, GCompareFunc order) {
  GArray *samples = jw_array_new(sizeof(JwSampleGame), clear_sample);
  g_auto(GStrv) files = g_resource_enumerate_children(resource_of(folder), folder, 0, NULL);
  for (char **file = files; *file; file++) {
    JwSampleGame sample = peek(folder, *file);
    g_array_append_val(samples, sample);
  }
  g_array_sort(samples, order);
  return samples;
}

static int by_path(gconstpointer a, gconstpointer b) {
  return strcmp(((const JwSampleGame *)a)->path, ((const JwSampleGame *)b)->path);
}

static int largest_first(gconstpointer a, gconstpointer b) {
  gsize size = ((const JwSampleGame *)a)->size, other = ((const JwSampleGame *)b)->size;
  return (size < other) - (size > other);
}

GArray *jw_sample_templates(void) {
  return list(TEMPLATES, by_path);
}

GArray *jw_sample_examples(void) {
  return list(EXAMPLES, largest_first);
}

JwProject *jw_sample_read(const char *path) {
  g_autoptr(GBytes) bytes = g_resource_lookup_data(resource_of(path), path, 0, NULL);
  if (!bytes)
    return NULL;
  g_auto(JwReading) reading = jw_read_game(bytes);
  if (reading.project && is_template(path)) {
    jw_project_translate(reading.project);
    jw_project_fetch_behaviours(reading.project);
  }
  return g_steal_pointer(&reading.project);
}

JwProject *jw_sample_copy(const char *path) {
  JwProject *project = jw_sample_read(path);
  if (!project)
    return NULL;
  jw_project_renew_save_name(project);
  jw_set_text(&jw_project_edit_asset(project, jw_project_game(project)->id)->help, NULL);
  if (is_template(path))
    g_ptr_array_set_size(project->play_throughs, 0);
  return project;
}

/* It plays on past a dialogue box or a title. */
static void play_into(JwGame *game, const JwPlayThrough *play_through) {
  JwScript script = {0};
  if (jw_play_through_script(play_through, game, &script, NULL))
    for (int frame = 0; frame < play_through->frames; frame++) {
      jw_script_step(&script, game);
      if (frame >= MIN(play_through->frames / 3, LATEST_PICTURE_FRAME) && jw_game_world_runs(game))
        break;
    }
  jw_script_clear(&script);
}

/* Clear of the top and bottom edges, where a score would be cut in half. */
static GdkPixbuf *round_player(GdkPixbuf *screen, const JwGame *game) {
  int across = gdk_pixbuf_get_width(screen), down = gdk_pixbuf_get_height(screen), edge = down / 10;
  int width = across * 4 / 5, height = MIN(width * 8 / 15, down - 2 * edge);
  const JwObject *player = jw_world_player(game);
  JwArea view = jw_view(game);
  int x = player ? (int)(jw_object_hitbox(player).x / JW_ONE - view.x) : across / 2;
  int y = player ? (int)(jw_object_hitbox(player).y / JW_ONE - view.y) : down;
  return gdk_pixbuf_new_subpixbuf(screen, CLAMP(x - width / 2, 0, across - width),
                                  CLAMP(y - height / 2, edge, down - edge - height), width, height);
}

GdkPixbuf *jw_sample_picture(const char *path) {
  g_autoptr(JwProject) project = jw_sample_read(path);
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwPack) pack = project ? jw_pack_from_project(project, problems) : NULL;
  JwGame *game = pack ? jw_game_new(pack, (JwListener){0}) : NULL;
  if (!game)
    return NULL;
  if (project->play_throughs->len)
    play_into(game, project->play_throughs->pdata[0]);
  g_autoptr(GdkPixbuf) screen =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, project->width, project->height);
  JwColour *pixels = (void *)gdk_pixbuf_get_pixels(screen);
  jw_render_game(game, &(JwSurface){(guint32)project->width, (guint32)project->height, pixels});
  jw_colours_to_rgba((guint8 *)pixels, pixels, (gsize)project->width * (gsize)project->height);
  GdkPixbuf *picture = round_player(screen, game);
  jw_game_free(game);
  return picture;
}
