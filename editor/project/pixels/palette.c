#include "editor/project/pixels/palette.h"

#include <glib/gi18n.h>

#include "nodes/compiler/words.h"

/* Each run of four goes from dark to light, which is one row of swatches. */
const JwPalettePreset JW_PALETTES[] = {
    {N_("Bright"), "#14121f #4a4e69 #9ba3b8 #ffffff #6e1a32 #c22f3e #f2654f #ffb199 "
                   "#4a2a1c #8a5030 #c98a4b #f2d0a0 #b3541e #f08c1f #ffc93c #fff3a3 "
                   "#16432f #267a45 #5cb849 #b4e86a #0f4c5c #16889a #3fd0c9 #b5f5ec "
                   "#1d2a6b #2a56c6 #4f9df5 #a8d8ff #3d1f5c #7b3aa8 #d661c0 #ffb3de"},
    {N_("Woodland"), "#1f1b18 #4b443c #8f8778 #ece4d0 #3d2618 #6f4526 #a8743f #dbb277 "
                     "#1d3324 #375c34 #6a8f42 #b3c46e #22384a #3d6678 #6fa0a6 #b9d6cc "
                     "#55202a #9a3b32 #d1713d #efb857"},
    {N_("Sweets"), "#3b3355 #7d7399 #c9c2dd #fffaf5 #b8507a #ee7fa2 #ffb3c4 #ffe0e3 "
                   "#d9824f #f7b267 #ffdd8a #fff6c9 #3f9c8a #6fd0a8 #a9edc3 #dcfbe0 "
                   "#5a6fc9 #86a8f0 #b5d4ff #e2f0ff"},
    {N_("Night"), "#07060f #1a1733 #34305c #625f94 #0b2b40 #12607a #1fb5c2 #9cfff0 "
                  "#3a0f45 #8a1a7c #e83a9c #ffa1cf #5c2a12 #c4621a #ffb627 #fff8d6"},
    {N_("Four Greens"), "#13281c #3b6238 #86a84e #dcebad"},
    {N_("Greys"), "#000000 #242424 #494949 #6d6d6d #929292 #b6b6b6 #dbdbdb #ffffff"},
    {0}};

/* A blank attribute is the usual palette, so one that has been emptied needs a word. */
#define NO_COLOURS "none"

static GArray *palette_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(JwColour));
}

GArray *jw_palette_read(const char *text) {
  g_autoptr(GArray) palette = palette_new();
  g_auto(GStrv) words = g_strsplit_set(text, " ,;\t\r\n", -1);
  for (char **word = words; *word; word++) {
    JwColour colour = 0;
    if (!**word || g_ascii_strcasecmp(*word, NO_COLOURS) == 0)
      continue;
    if (!jw_words_colour(*word, true, &colour) || palette->len == JW_MAX_PALETTE)
      return NULL;
    g_array_append_val(palette, colour);
  }
  return g_steal_pointer(&palette);
}

GArray *jw_project_palette(const JwProject *project) {
  return jw_palette_read(project->palette ? project->palette : JW_PALETTES->colours);
}

char *jw_colour_text(JwColour colour) {
  return jw_setting_write(&(JwSetting){.shape = JW_A_COLOUR(0)}, colour);
}

void jw_project_set_palette(JwProject *project, const GArray *palette) {
  g_autoptr(GString) text = g_string_new(palette->len ? NULL : NO_COLOURS);
  for (guint i = 0; i < MIN(palette->len, JW_MAX_PALETTE); i++) {
    g_autofree char *colour = jw_colour_text(g_array_index(palette, JwColour, i));
    g_string_append_printf(text, "%s%s", i ? " " : "", colour);
  }
  jw_set_text(&project->palette, g_str_equal(text->str, JW_PALETTES->colours) ? NULL : text->str);
}

int jw_palette_find(const GArray *palette, JwColour colour) {
  for (guint i = 0; i < palette->len; i++)
    if (g_array_index(palette, JwColour, i) == colour)
      return (int)i;
  return -1;
}

/* Greys come first, and then each sixth of the wheel from dark to light. */
static int rank_of(JwColour colour) {
  enum { LEAST_TINT = 24 };
  int red = (int)(colour >> 16 & 255), green = (int)(colour >> 8 & 255), blue = (int)(colour & 255);
  int tint = MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue));
  int sixth = green >= blue ? (red >= green  ? 1
                               : red >= blue ? 2
                                             : 3)
                            : (green >= red  ? 4
                               : blue >= red ? 5
                                             : 6);
  return (tint < LEAST_TINT ? 0 : sixth) << 16 | (3 * red + 6 * green + blue);
}

static int by_hue(gconstpointer a, gconstpointer b) {
  return rank_of(*(const JwColour *)a) - rank_of(*(const JwColour *)b);
}

GArray *jw_picture_colours(JwPicture *picture, guint most) {
  enum { RECENT = 1021 };
  GArray *palette = palette_new();
  const JwPatches *patches = jw_picture_patches(picture);
  JwColour recent[RECENT] = {0}; /* Spares nearly every search. */
  for (int y = 0; patches && y < picture->height && palette->len < most; y++) {
    g_autofree JwBitmap *row = jw_patches_cut(patches, (JwPixelBox){0, y, picture->width, 1});
    for (int x = 0; x < row->width && palette->len < most; x++) {
      JwColour colour = row->pixels[x];
      if (!colour || recent[colour % RECENT] == colour)
        continue;
      recent[colour % RECENT] = colour;
      if (jw_palette_find(palette, colour) < 0)
        g_array_append_val(palette, colour);
    }
  }
  g_array_sort(palette, by_hue);
  return palette;
}
