/* Each kind of file that can be imported, whole and damaged. */
#include <gif_lib.h>
#include <gio/gio.h>

#include "editor/project/assets.h"
#include "editor/project/tree.h"
#include "tests/support/art_files.h"

static const JwAsset *first(const JwProject *project, JwAssetKind kind) {
  g_assert_cmpuint(project->assets[kind]->len, ==, 1);
  return project->assets[kind]->pdata[0];
}

/* A letter for each pixel of the sprite's sheet, and a space between rows. */
static void expect_sheet(const JwProject *project, const char *letters) {
  const JwPicture *picture = first(project, JW_ASSET_SPRITE)->picture;
  g_autoptr(GString) shown = g_string_new(NULL);
  for (int y = 0; y < picture->height; y++) {
    g_string_append(shown, y ? " " : "");
    for (int x = 0; x < picture->width; x++)
      g_string_append_c(shown, letter_at(jw_picture_pixels((JwPicture *)picture), x, y));
  }
  g_assert_cmpstr(shown->str, ==, letters);
}

static void expect_animation(const JwProject *project, const char *name, const char *wanted) {
  const JwPart *part = jw_project_part(project, part_id(project, JW_PART_ANIMATION, name));
  g_autofree char *rate = jw_part_text(part, "rate");
  g_autofree char *told = g_strdup_printf("%s at %s%s", jw_part_get(part, "frames"), rate,
                                          jw_part_word(part, "loop") ? "" : " once");
  g_assert_cmpstr(told, ==, wanted);
}

static void add_word(GString *bytes, guint32 word) {
  g_string_append_len(bytes, (const char *)&(guint32){GUINT32_TO_BE(word)}, sizeof word);
}

static void add_chunk(GString *png, const char *kind, const char *bytes, gsize size) {
  add_word(png, size);
  gsize start = png->len;
  g_string_append_len(g_string_append(png, kind), bytes, (gssize)size);
  guint32 sum = ~0U;
  for (gsize i = start; i < png->len; i++) {
    sum ^= (guchar)png->str[i];
    for (int bit = 0; bit < 8; bit++)
      sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
  }
  add_word(png, ~sum);
}

typedef struct {
  const char *start;
  gsize size;
} Bytes;
#define BYTES(text) \
  { text, sizeof(text) - 1 }

/* Two pixels side by side. */
typedef struct {
  char type, depth, interlace;
  Bytes lines, clear; /* Each line starts with its filter. */
  guint32 left, right;
} Png;

static const char *put_raw_png(const Png *form, guint32 width) {
  g_autoptr(GString) png = g_string_new("\x89PNG\r\n\x1A\n"), header = g_string_new(NULL);
  add_word(header, width);
  add_word(header, 1);
  g_string_append_len(header, (char[]){form->depth, form->type, 0, 0, form->interlace}, 5);
  add_chunk(png, "IHDR", header->str, header->len);
  if (form->type == 3)
    add_chunk(png, "PLTE", "\x10\x20\x30\x40\x50\x60", 6);
  if (form->clear.size)
    add_chunk(png, "tRNS", form->clear.start, form->clear.size);
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  char packed[100];
  gsize read = 0, size = 0;
  g_converter_convert(G_CONVERTER(zlib), form->lines.start, form->lines.size, packed, sizeof packed,
                      G_CONVERTER_INPUT_AT_END, &read, &size, NULL);
  add_chunk(png, "IDAT", packed, size);
  add_chunk(png, "IEND", "", 0);
  return put_file("two.png", png->str, (gssize)png->len);
}

static void test_every_kind_of_png(void) {
  static const Png forms[] = {
      {0, 1, 0, BYTES("\0\x40"), {0}, 0x000000FF, 0xFFFFFFFF},
      {0, 2, 0, BYTES("\0\x60"), BYTES("\0\x02"), 0x555555FF, 0},
      {0, 4, 0, BYTES("\0\x3C"), {0}, 0x333333FF, 0xCCCCCCFF},
      {0, 8, 0, BYTES("\0\x12\x34"), BYTES("\0\x12"), 0, 0x343434FF},
      {0, 16, 0, BYTES("\0\x12\x12\x12\x13"), BYTES("\x12\x13"), 0x121212FF, 0},
      {2, 8, 0, BYTES("\0\1\2\3\4\5\6"), BYTES("\0\4\0\5\0\6"), 0x010203FF, 0},
      {2, 16, 0, BYTES("\0\1\1\2\2\3\3\4\4\5\5\6\6"), {0}, 0x010203FF, 0x040506FF},
      {3, 1, 0, BYTES("\0\x80"), {0}, 0x405060FF, 0x102030FF},
      {3, 4, 0, BYTES("\0\x01"), BYTES("\0"), 0, 0x405060FF},
      {3, 8, 1, BYTES("\0\0\0\1"), BYTES("\xFF\x80"), 0x102030FF, 0x40506080},
      {4, 8, 0, BYTES("\0\1\2\3\4"), {0}, 0x01010102, 0x03030304},
      {4, 16, 0, BYTES("\0\1\1\2\2\3\3\4\4"), {0}, 0x01010102, 0x03030304},
      {6, 8, 1, BYTES("\0\1\2\3\4\0\5\6\7\x08"), {0}, 0x01020304, 0x05060708},
      {6, 16, 0, BYTES("\0\1\1\2\2\3\3\4\4\5\5\6\6\7\7\x08\x08"), {0}, 0x01020304, 0x05060708},
  };
  FOR_EACH_ROW (i, forms) {
    g_autoptr(JwProject) project = jw_project_new_game();
    expect_match(import(project, put_raw_png(&forms[i], 2)), "Added the object “two”.");
    GdkPixbuf *pixels = jw_picture_pixels(first(project, JW_ASSET_TYPE)->picture);
    g_assert_cmphex(colour_at(pixels, 0, 0), ==, forms[i].left);
    g_assert_cmphex(colour_at(pixels, 1, 0), ==, forms[i].right);
  }
  g_autoptr(JwProject) project = jw_project_new_game();
  expect_match(import(project, put_raw_png(forms, 2000000000)), "!*limit is 4096 a side*");
}

typedef struct {
  const char *letters; /* Rows with spaces between, in the order of the file. */
  int x, disposal, delay;
  bool is_interlaced;
} Patch;

/* `repeats` is below 0 for a GIF that says nothing of looping. */
static const char *put_gif(int width, int height, int repeats, const Patch *patches) {
  const char *path = put_file("spin.gif", "", 0);
  GifColorType colours[32];
  FOR_EACH_ROW (i, colours)
    colours[i] = (GifColorType){colour_of((int)i) >> 24, colour_of((int)i) >> 16 & 255,
                                colour_of((int)i) >> 8 & 255};
  ColorMapObject map = {G_N_ELEMENTS(colours), 5, false, colours};
  GifFileType *file = EGifOpenFileName(path, false, NULL);
  EGifSetGifVersion(file, true);
  EGifPutScreenDesc(file, width, height, 8, 1, &map);
  if (repeats >= 0) {
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, 3, (guint8[]){1, repeats, 0});
    EGifPutExtensionTrailer(file);
  }
  for (const Patch *patch = patches; patch->letters; patch++) {
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4,
                     (guint8[]){patch->disposal << 2 | 1, patch->delay, 0, 0});
    g_auto(GStrv) rows = g_strsplit(patch->letters, " ", -1);
    EGifPutImageDesc(file, patch->x, 0, (int)strlen(*rows), (int)g_strv_length(rows),
                     patch->is_interlaced, NULL);
    for (const char *letter = patch->letters; *letter; letter++)
      if (*letter != ' ')
        EGifPutPixel(file, *letter == '.' ? 0 : *letter - 'a' + 1);
  }
  EGifCloseFile(file, NULL);
  return path;
}

static const Patch SPIN[] = {{"ab.", 0, DISPOSE_DO_NOT, 10},
                             {".c", 1, DISPOSE_PREVIOUS, 15},
                             {"d", 0, DISPOSE_BACKGROUND, 0},
                             {"ef", 2, 0, 5},
                             {0}};

static void test_a_gif_is_composed_and_timed(void) {
  g_autoptr(JwProject) project = jw_project_new_game(), other = jw_project_new_game();
  expect_match(import(project, put_gif(3, 1, 0, SPIN)), "Added the sprite “spin”, with 4 frames.");
  expect_sheet(project, "ab.abcdb..be");
  expect_animation(project, "play", "1 1 2 2 2 3 3 4 at 20");

  static const Patch laced[] = {{"a e c b d", .is_interlaced = true}, {"z"}, {0}};
  import(other, put_gif(1, 5, -1, laced));
  expect_sheet(other, "az bb cc dd ee");
  expect_animation(other, "play", "1 2 at 10 once");
  import(other, put_gif(1, 5, 1, laced));
  expect_animation(other, "play", "1 2 1 2 at 10 once");
  expect_match(import(other, put_gif(60000, 60000, 0, laced)), "!*do not fit in the limit*");
}

static void test_a_gif_keeps_the_makers_changes_until_the_file_has_its_own(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  import(project, put_gif(1, 1, 0, (Patch[]){{"a"}, {"b"}, {"c"}, { 0 }}));
  int play = part_id(project, JW_PART_ANIMATION, "play");
  int event = jw_project_add_part(project, play, JW_PART_CUE);
  jw_part_set_word(jw_project_edit_part(project, event), "step", 3);
  expect_done(jw_part_set(jw_project_edit_part(project, play), "rate", "7"));
  expect_done(jw_part_set(jw_project_edit_part(project, play), "loop", "false"));
  g_autoptr(JwProject) later = reopened(project);
  expect_match(import(later, put_gif(1, 1, 0, (Patch[]){{"x"}, {"b"}, {"c"}, {"d"}, {0}})),
               "Updated*4 frames.");
  expect_animation(later, "play", "1 2 3 4 at 7 once");
  expect_match(import(project, put_gif(1, 1, 0, (Patch[]){{"a", .delay = 15}, {"b"}, {"c"}, {0}})),
               "*\n?The rate of “play” was 7, and is now 20*");
  expect_animation(project, "play", "1 1 1 2 2 3 3 at 20 once");
  g_assert_cmpint(jw_part_word(jw_project_part(project, event), "step"), ==, 6);
}

/* Frames of 2 by 2: a whole one, a trimmed one, a turned one and one with inner padding. */
static const char *const FRAMES[] = {
    "'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'duration': 100",
    "'frame': {'x': 2, 'y': 0, 'w': 1, 'h': 1}, 'trimmed': true, 'duration': 200,"
    "'spriteSourceSize': {'x': 1, 'y': 1, 'w': 1, 'h': 1}",
    "'frame': {'x': 3, 'y': 0, 'w': 2, 'h': 1}, 'rotated': true, 'duration': 100",
    "'frame': {'x': 4, 'y': 0, 'w': 3, 'h': 3}, 'duration': 33,"
    "'spriteSourceSize': {'x': 0, 'y': 1, 'w': 1, 'h': 1}"};

static GString *aseprite_text(bool is_hash) {
  put_sheet("art.png", "abef... cd.g.h. .......", (JwCut){1, 1});
  GString *json = g_string_new(is_hash ? "{'frames': {" : "{'frames': [");
  FOR_EACH_ROW (i, FRAMES)
    g_string_append_printf(json, is_hash ? "%s'hero %d.ase': {%s,%s" : "%s{'filename': '%d', %s,%s",
                           i ? ",\n" : "", 9 - (int)i, FRAMES[i],
                           "'sourceSize': {'w': 2, 'h': 2}}");
  g_string_append(json, is_hash ? "}" : "]");
  g_string_append(
      json, ", 'meta': {'image': 'art.png', 'slices': [], 'frameTags': ["
            "{'name': 'walk', 'from': 0, 'to': 2, 'direction': 'forward'},"
            "{'name': 'back', 'from': 1, 'to': 2, 'direction': 'reverse'},"
            "{'name': 'sway', 'from': 0, 'to': 2, 'direction': 'pingpong'},"
            "{'name': 'nod', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse', 'repeat': '2'},"
            "{'name': 'walk', 'from': 2, 'to': 3, 'repeat': '1'}]}}\n");
  g_strdelimit(json->str, "'", '"');
  return json;
}

static void test_aseprite_in_each_form(void) {
  static const char *const changes[][2] = {{"art.png", "art.png"},
                                           {"\n", "\r\n"},
                                           {"{\"frames", "\xEF\xBB\xBF{\"frames"},
                                           {"art.png", "C:\\\\Art\\\\art.png"},
                                           {"art.png", "/gone/art.png"},
                                           {": 100", ": 100.0"}};
  FOR_EACH_ROW (i, changes) {
    g_autoptr(JwProject) project = jw_project_new_game();
    g_autoptr(GString) json = aseprite_text(i % 2);
    g_string_replace(json, changes[i][0], changes[i][1], 0);
    expect_match(import(project, put_file("hero.json", json->str, -1)),
                 "Added the sprite “hero”, with 4 frames.");
    expect_sheet(project, "ab..fg.. cd.e..h.");
    expect_animation(project, "walk", "1 2 2 3 at 10");
    expect_animation(project, "back", "3 2 2 at 10");
    expect_animation(project, "sway", "1 2 2 3 2 2 at 10");
    expect_animation(project, "nod", "3 2 2 1 2 2 3 at 10 once");
    expect_animation(project, "walk 2", "3 3 3 4 at 30.30303 once");
  }
}

static void test_a_hash_that_was_sorted_by_its_letters_keeps_its_order(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  g_autoptr(GString) json = aseprite_text(true);
  static const char *const names[][2] = {
      {"hero 9", "hero 10"}, {"hero 8", "hero 11"}, {"hero 7", "hero 8"}, {"hero 6", "hero 9"}};
  FOR_EACH_ROW (i, names)
    g_assert_true(g_string_replace(json, names[i][0], names[i][1], 0));
  import(project, put_file("hero.json", json->str, -1));
  expect_sheet(project, "fg..ab.. ..h.cd.e");
}

static void test_aseprites_picture_brings_its_json(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  g_autoptr(GString) json = aseprite_text(true);
  char *paths[] = {(char *)put_sheet("art.png", "abef... cd.g.h. .......", (JwCut){1, 1}),
                   (char *)put_file("art.json", json->str, -1), NULL};
  import(project, paths[0]);
  expect_animation(project, "walk", "1 2 2 3 at 10");
  g_autoptr(JwProject) before = jw_project_copy(project);
  import(project, paths[1]);
  expect_saved_alike(project, before);
  g_auto(GStrv) kept = jw_import_without_repeats(paths);
  g_assert_cmpstrv(kept, paths + 1);
  put_file("art.json", json->str, (gssize)json->len / 2);
  g_autoptr(JwProject) other = jw_project_new_game();
  expect_match(import(other, paths[0]), "Added*\n?“art.json”, which lies beside it, is not used.*");
}

static void test_aseprites_faults_are_named(void) {
  static const char *const rows[][3] = {
      {"art.png", "gone.png", "!*“gone.png”, is missing*"},
      {"\"x\": 4", "\"x\": 5", "!*Frame 4 is not within “art.png”*"},
      {"\"w\": 2, \"h\": 2}}", "\"w\": 1e99}}", "!*do not fit*"},
      {"\"frames\"", "\"tilesets\"", "!*Tiled map*"},
      {"\"frame\"", "\"box\"", "!*not the JSON of a sprite sheet*"},
      {"]}}", "", "!*damaged or cut short*"},
      {"walk", "w\xE4lk", "!*not UTF-8*"},
      {"\"to\": 3", "\"to\": 4", "*\n?The tag “walk” has frames that the sheet lacks*"},
      {"\"slices\": []", "\"slices\": [{}]", "*\n?The slices*"},
      {": 33", ": 47", "*\n?The frames of “walk 2” are timed to within*"},
  };
  FOR_EACH_ROW (i, rows) {
    g_autoptr(JwProject) project = jw_project_new_game();
    g_autoptr(GString) json = aseprite_text(false);
    g_assert_true(g_string_replace(json, rows[i][0], rows[i][1], 0));
    expect_match(import(project, put_file("hero.json", json->str, -1)), rows[i][2]);
  }
  g_autoptr(JwProject) project = jw_project_new_game();
  g_autofree char *deep = g_strnfill(1000000, '[');
  expect_match(import(project, put_file("deep.json", deep, -1)), "!*not the JSON*");
}

static const char WAV[] =
    "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0"
    "data\4\0\0\0\x80\xFF\x80\x00";

static void test_a_sound_is_updated_in_place(void) {
  g_autoptr(JwProject) project = jw_project_new_game();
  expect_match(import(project, put_file("Jump.WAV", WAV, sizeof WAV - 1)),
               "Added the sound “Jump”.");
  JwAsset *sound = jw_project_edit_asset(project, first(project, JW_ASSET_SOUND)->id);
  jw_set_text(&sound->name, "Hop");
  expect_done(jw_part_set(jw_part_own(&sound->part), "volume", "40"));
  gsize size = 0;
  g_autofree char *ogg = contents_of("formats/sounds/two-tones.ogg", &size);
  expect_match(import(project, put_file("Jump.WAV", ogg, (gssize)size)),
               "Updated the sound “Hop”.");
  const JwPart *part = first(project, JW_ASSET_SOUND)->part;
  g_assert_cmpmem(g_bytes_get_data(part->data->bytes, NULL), g_bytes_get_size(part->data->bytes),
                  ogg, size);
  g_assert_cmpstr(jw_part_get(part, "volume"), ==, "40");
  expect_match(import(project, put_file("tune.ogg", ogg, (gssize)size)), "Added the sound “tune”.");
}

static void test_other_files_get_advice(void) {
  static const char *const rows[][3] = {
      {"a.aseprite", "x", "*Export Sprite Sheet*"},
      {"a.JPG", "x", "*Save it as PNG*"},
      {"a.tmj", "x", "*map in JSON. In Tiled, save it as TMX*"},
      {"a.tsx", "x", "*part of a Tiled map*"},
      {"a.ldtk", "x", "*In LDtk*Tiled maps*"},
      {"a.wav", "RIFF", "*cut short, so it cannot play. Save it again*"},
      {"a.png", "\xFF\xD8\xFF", "*not a PNG*"},
      {"a.wav", "ID3", "*an MP3 file*"},
      {"a.mp3", "x", "*WAV or Ogg*"},
      {"a.gif", "", "*is empty*"},
      {"a.gif", "GIF89a", "*GIF is damaged*"},
      {"README", "x", "*cannot be imported*"},
      {"a.json", " ", "*not the JSON*"},
  };
  g_autoptr(JwProject) project = jw_project_new_game(), before = jw_project_copy(project);
  FOR_EACH_ROW (i, rows)
    expect_match(import(project, put_file(rows[i][0], rows[i][1], -1)), rows[i][2]);
  expect_match(import(project, own_folder()), "!*is a folder*");
  expect_saved_alike(project, before);
}

/* A refusal changes nothing, and anything else gives a game that opens. */
static void test_damaged_files_do_no_harm(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(GString) json = aseprite_text(true);
  const char *paths[] = {put_gif(3, 1, 0, SPIN), put_file("hero.json", json->str, -1),
                         put_sheet("land.png", "ab", (JwCut){8, 8}),
                         put_file("a.wav", WAV, sizeof WAV - 1)};
  FOR_EACH_ROW (i, paths) {
    g_autofree char *whole = NULL, *name = g_path_get_basename(paths[i]);
    gsize size = 0;
    g_file_get_contents(paths[i], &whole, &size, NULL);
    g_autoptr(JwProject) start = jw_project_new_game();
    import(start, paths[i]);
    for (int run = 0; run < 100; run++) {
      g_autofree char *bytes = g_memdup2(whole, size);
      int at = random_in(random, 0, (int)size - 1);
      bytes[at] = (char)(bytes[at] ^ 1 << random_in(random, 0, 6));
      g_autoptr(JwProject) project = jw_project_copy(start);
      if (*import(project, put_file(name, bytes, run % 4 ? (gssize)size : at)) == '!')
        expect_saved_alike(project, start);
      jw_project_unref(reopened(project));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("files", every_kind_of_png);
  ADD_TEST("files", a_gif_is_composed_and_timed);
  ADD_TEST("files", a_gif_keeps_the_makers_changes_until_the_file_has_its_own);
  ADD_TEST("files", aseprite_in_each_form);
  ADD_TEST("files", a_hash_that_was_sorted_by_its_letters_keeps_its_order);
  ADD_TEST("files", aseprites_picture_brings_its_json);
  ADD_TEST("files", aseprites_faults_are_named);
  ADD_TEST("files", a_sound_is_updated_in_place);
  ADD_TEST("files", other_files_get_advice);
  ADD_TEST("files", damaged_files_do_no_harm);
  return g_test_run();
}
