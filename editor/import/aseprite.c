/* The part of art.h that reads the JSON which Aseprite exports beside a sheet. */
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "editor/import/art.h"

enum {
  MOST_MEGABYTES = 8,
  MOST_DEPTH = 32,
  MOST_TAGS = 500,
  FARTHEST = 1000000,
  USUAL_DELAY = 100
};

/* These take NULL, and give NULL or the fallback for whatever is missing or of another type. */

static JsonNode *member(JsonNode *node, const char *name) {
  return node && JSON_NODE_HOLDS_OBJECT(node)
             ? json_object_get_member(json_node_get_object(node), name)
             : NULL;
}

static bool holds(JsonNode *node, GType type) {
  return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type;
}

static const char *text_in(JsonNode *node, const char *name) {
  JsonNode *value = member(node, name);
  return holds(value, G_TYPE_STRING) ? json_node_get_string(value) : NULL;
}

/* Aseprite puts some numbers in quotes. */
static int whole_in(JsonNode *node, const char *name, int fallback) {
  JsonNode *value = member(node, name);
  double number = fallback;
  if (holds(value, G_TYPE_STRING))
    number = (double)g_ascii_strtoll(json_node_get_string(value), NULL, 10);
  else if (holds(value, G_TYPE_INT64) || holds(value, G_TYPE_DOUBLE))
    number = json_node_get_double(value);
  return (int)CLAMP(number, -FARTHEST, FARTHEST);
}

static int by_their_numbers(gconstpointer a, gconstpointer b) {
  g_autofree char *first = g_utf8_collate_key_for_filename(a, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename(b, -1);
  return strcmp(first, second);
}

/* A tool that sorts a hash by its letters puts frame 10 before frame 2. */
static GList *in_order_of_frames(GList *names) {
  for (const GList *name = names; name && name->next; name = name->next)
    if (strcmp(name->data, name->next->data) > 0)
      return names;
  return g_list_sort(names, by_their_numbers);
}

/* Of an array or a hash. */
static GPtrArray *items_of(JsonNode *node) {
  GPtrArray *items = g_ptr_array_new();
  if (node && JSON_NODE_HOLDS_ARRAY(node))
    for (guint i = 0; i < json_array_get_length(json_node_get_array(node)); i++)
      g_ptr_array_add(items, json_array_get_element(json_node_get_array(node), i));
  g_autoptr(GList) names =
      node && JSON_NODE_HOLDS_OBJECT(node)
          ? in_order_of_frames(json_object_get_members(json_node_get_object(node)))
          : NULL;
  for (const GList *name = names; name; name = name->next)
    g_ptr_array_add(items, member(node, name->data));
  return items;
}

/* The parser has no limit on depth, and would run out of stack. It also takes comments and single
 * quotes, which Aseprite never writes and which would spoil the count. */
static bool is_safe_to_parse(const char *text, gsize size) {
  int depth = 0;
  bool is_quoted = false;
  for (gsize i = 0; i < size && depth <= MOST_DEPTH; i++)
    if (text[i] == '"')
      is_quoted = !is_quoted;
    else if (is_quoted)
      i += text[i] == '\\';
    else if (text[i] == '/' || text[i] == '\'')
      return false;
    else
      depth += (text[i] == '[' || text[i] == '{') - (depth && (text[i] == ']' || text[i] == '}'));
  return depth <= MOST_DEPTH;
}

static char *not_a_sheet(void) {
  return g_strdup(_("This is not the JSON of a sprite sheet. In Aseprite, choose File > Export "
                    "Sprite Sheet, and tick both Output File and JSON Data."));
}

static char *parse(JsonParser *parser, GBytes *bytes) {
  static const char MARK[] = "\xEF\xBB\xBF";
  gsize size = 0;
  const char *text = g_bytes_get_data(bytes, &size);
  gsize skipped = size > strlen(MARK) && !memcmp(text, MARK, strlen(MARK)) ? strlen(MARK) : 0;
  if (size > (gsize)MOST_MEGABYTES << 20 || !is_safe_to_parse(text, size))
    return not_a_sheet();
  if (!g_utf8_validate_len(text, size, NULL))
    return g_strdup(_("The file is not UTF-8 text. Export it again from Aseprite."));
  if (!json_parser_load_from_data(parser, text + skipped, (gssize)(size - skipped), NULL))
    return g_strdup(_("The JSON is damaged or cut short. Export it again from Aseprite."));
  return NULL;
}

/* A whole path is one on the artist's computer, so only its last part counts. */
static char *find_picture(const char *path, const char *named) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *relative = g_strdelimit(g_strdup(named ? named : ""), "\\", '/');
  g_autofree char *base = g_path_get_basename(relative);
  char *places[] = {g_build_filename(folder, g_path_is_absolute(relative) ? base : relative, NULL),
                    g_build_filename(folder, base, NULL),
                    g_strdup_printf("%.*spng", (int)(strlen(path) - strlen("json")), path)};
  char *found = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
    if (!found && g_file_test(places[i], G_FILE_TEST_IS_REGULAR))
      found = places[i];
    else
      g_free(places[i]);
  return found;
}

static int side_of(JsonNode *frame, const char *side) {
  return whole_in(member(frame, "sourceSize"), side, whole_in(member(frame, "frame"), side, 0));
}

/* Puts back the clear edges that trimming took away. False if it is not within the sheet. */
static bool copy_frame(JsonNode *frame, GdkPixbuf *sheet, GdkPixbuf *into) {
  JsonNode *box = member(frame, "frame"), *kept = member(frame, "spriteSourceSize");
  JsonNode *rotated = member(frame, "rotated");
  bool is_turned = holds(rotated, G_TYPE_BOOLEAN) && json_node_get_boolean(rotated);
  int x = whole_in(box, "x", -1), y = whole_in(box, "y", -1);
  int width = whole_in(box, "w", -1), height = whole_in(box, "h", -1);
  int across = is_turned ? height : width, down = is_turned ? width : height;
  if (MIN(MIN(x, y), MIN(width, height)) < 0 || x + across > gdk_pixbuf_get_width(sheet) ||
      y + down > gdk_pixbuf_get_height(sheet))
    return false;
  /* Inner padding makes the box larger than what was kept, by as much on each side. */
  int left = whole_in(kept, "x", 0) - (width - whole_in(kept, "w", width)) / 2;
  int top = whole_in(kept, "y", 0) - (height - whole_in(kept, "h", height)) / 2;
  int to_x = MAX(left, 0), to_y = MAX(top, 0);
  int right = MIN(left + width, gdk_pixbuf_get_width(into));
  int bottom = MIN(top + height, gdk_pixbuf_get_height(into));
  if (right <= to_x || bottom <= to_y)
    return true;
  /* Only what shows is turned back, however large the box claims to be. */
  int skip_x = to_x - left, skip_y = to_y - top, shown_x = right - to_x, shown_y = bottom - to_y;
  g_autoptr(GdkPixbuf) packed =
      is_turned ? gdk_pixbuf_new_subpixbuf(sheet, x + height - skip_y - shown_y, y + skip_x,
                                           shown_y, shown_x)
                : gdk_pixbuf_new_subpixbuf(sheet, x + skip_x, y + skip_y, shown_x, shown_y);
  g_autoptr(GdkPixbuf) upright =
      is_turned ? gdk_pixbuf_rotate_simple(packed, GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE)
                : g_object_ref(packed);
  gdk_pixbuf_copy_area(upright, 0, 0, shown_x, shown_y, into, to_x, to_y);
  return true;
}

static char *read_frames(JwArt *art, const GPtrArray *frames, GdkPixbuf *sheet) {
  int width = 1, height = 1;
  JW_EACH_POINTER (JsonNode, frame, frames) {
    width = MAX(width, side_of(frame, "w"));
    height = MAX(height, side_of(frame, "h"));
  }
  char *refusal = jw_art_lay_out(art, (int)frames->len, width, height);
  for (guint i = 0; !refusal && i < frames->len; i++) {
    g_autoptr(GdkPixbuf) into = jw_art_frame(art, (int)i);
    if (!copy_frame(frames->pdata[i], sheet, into))
      return g_strdup_printf(_("Frame %u is not within “%s”. Export the picture and the JSON "
                               "together again."),
                             i + 1, art->source);
    int delay = whole_in(frames->pdata[i], "duration", 0);
    g_array_append_vals(art->delays, &(int){delay > 0 ? delay : USUAL_DELAY}, 1);
  }
  return refusal;
}

static void read_tag(JwArt *art, JsonNode *node) {
  const char *direction = text_in(node, "direction");
  JwTag tag = {NULL,
               whole_in(node, "from", -1),
               whole_in(node, "to", -1),
               direction && strstr(direction, "reverse"),
               direction && strstr(direction, "pingpong"),
               MAX(0, whole_in(node, "repeat", 0))};
  if (tag.first >= 0 && tag.first <= tag.last && tag.last < (int)art->delays->len) {
    jw_art_add_tag(art, text_in(node, "name"), tag);
    return;
  }
  g_autofree char *name = jw_import_name(text_in(node, "name"), "");
  g_ptr_array_add(art->notes,
                  g_strdup_printf(_("The tag “%s” has frames that the sheet lacks, so "
                                    "it is left out. Export every frame, even empty ones."),
                                  name));
}

static char *read_meta(JwArt *art, JsonNode *meta) {
  g_autoptr(GPtrArray) tags = items_of(member(meta, "frameTags"));
  g_autoptr(GPtrArray) slices = items_of(member(meta, "slices"));
  if (tags->len > MOST_TAGS)
    return g_strdup_printf(_("It has more than the limit of %d tags. Use fewer."), MOST_TAGS);
  JW_EACH_POINTER (JsonNode, tag, tags)
    read_tag(art, tag);
  if (!art->tags->len && art->delays->len > 1)
    jw_art_add_tag(art, NULL, (JwTag){.last = (int)art->delays->len - 1});
  if (slices->len)
    g_ptr_array_add(art->notes, g_strdup_printf(_("The slices of “%s” are not carried over. Set "
                                                  "the hitbox on the object that shows it."),
                                                art->name));
  return NULL;
}

char *jw_art_read_aseprite(JwArt *art, GBytes *bytes, const char *path) {
  g_autoptr(JsonParser) parser = json_parser_new();
  char *refusal = parse(parser, bytes);
  if (refusal)
    return refusal;
  JsonNode *root = json_parser_get_root(parser), *meta = member(root, "meta");
  if (member(root, "tilesets"))
    return g_strdup(_("This is a Tiled map in JSON. In Tiled, save it as TMX, and import that."));
  g_autoptr(GPtrArray) frames = items_of(member(root, "frames"));
  if (!frames->len || !member(frames->pdata[0], "frame"))
    return not_a_sheet();
  art->picture_path = find_picture(path, text_in(meta, "image"));
  if (!art->picture_path) {
    g_autofree char *name = jw_import_name(text_in(meta, "image"), "PNG");
    return g_strdup_printf(_("Its picture, “%s”, is missing. Put that in the same folder."), name);
  }
  art->source = jw_import_source_name(art->picture_path);
  g_autofree char *fault = NULL;
  g_autoptr(GdkPixbuf) sheet = jw_png_read(art->picture_path, &fault);
  if (!sheet)
    return g_strdup_printf(_("Its picture, “%s”, cannot be used. %s"), art->source, fault);
  refusal = read_frames(art, frames, sheet);
  return refusal ? refusal : read_meta(art, meta);
}
