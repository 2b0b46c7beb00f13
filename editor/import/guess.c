/* The part of cut.h that guesses how a sheet was laid out. */
#include <stdlib.h>

#include "editor/import/cut.h"

enum {
  LEAST_SIZE = 6,
  WIDEST_GAP = 16,
  LEAST_TILE = 8,
  LARGEST_TILE = 128,
  MOST_PIECES_JUDGED = 1024
};

enum { MOST_LINES_COMPARED = 128, LARGEST_SMALL_FRAME = 32 };

/* What each line of pixels along one side of the sheet is like. */
typedef struct {
  int length;
  bool *is_drawn;  /* It has more than the background. */
  gint64 *changes; /* How much it differs from the line before. */
} Side;

static void clear_side(Side *side) {
  g_free(side->is_drawn);
  g_free(side->changes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, clear_side)

static Side side_new(int length) {
  return (Side){length, g_new0(bool, length), g_new0(gint64, length)};
}

static int difference(guint32 pixel, guint32 other) {
  int sum = 0;
  for (; pixel != other; pixel >>= 8, other >>= 8)
    sum += abs((int)(pixel & 255) - (int)(other & 255));
  return sum;
}

static void survey(const GdkPixbuf *sheet, guint32 background, Side *across, Side *down) {
  for (int y = 0; y < down->length; y++) {
    const guint8 *row = jw_pixels_row(sheet, y), *above = jw_pixels_row(sheet, MAX(y - 1, 0));
    guint32 before = jw_pixel_in(row, 0);
    for (int x = 0; x < across->length; x++) {
      guint32 pixel = jw_pixel_in(row, x);
      if (pixel && pixel != background)
        across->is_drawn[x] = down->is_drawn[y] = true;
      across->changes[x] += difference(pixel, before);
      down->changes[y] += difference(pixel, jw_pixel_in(above, x));
      before = pixel;
    }
  }
}

static bool is_any_drawn(const Side *side, int from, int count) {
  for (int at = from; at < MIN(from + count, side->length); at++)
    if (side->is_drawn[at])
      return true;
  return false;
}

static bool is_usual(int size, int tile_size) {
  return size % 8 == 0 || size == tile_size;
}

/* Whether pieces fill the side, with nothing in the gaps, and are drawn right up to them. */
static bool fits_gaps(const Side *side, JwCut cut, int size) {
  int count = (side->length - cut.margin + cut.spacing) / (size + cut.spacing);
  int rest = side->length - jw_cut_start(cut, size, count) + cut.spacing;
  if (count < 1 || (rest != cut.margin && rest != cut.spacing && rest != 0) ||
      is_any_drawn(side, 0, cut.margin) || is_any_drawn(side, side->length - rest, rest))
    return false;
  int full = 0;
  for (int place = 0; place < count; place++) {
    int start = jw_cut_start(cut, size, place);
    if (is_any_drawn(side, start + size, cut.spacing))
      return false;
    full += side->is_drawn[start] && side->is_drawn[start + size - 1];
  }
  return 2 * full > count;
}

static int size_between_gaps(const Side *side, JwCut cut) {
  for (int size = LEAST_SIZE; size <= side->length; size++)
    if (fits_gaps(side, cut, size))
      return size;
  return 0;
}

/* Figures with room round them look like smaller pieces with gaps, but fill the side evenly. */
static bool is_only_padded(const Side *side, JwCut cut, int size, int tile_size) {
  int pitch = size + cut.spacing;
  return side->length % pitch == 0 && (is_usual(pitch, tile_size) || !is_usual(size, tile_size));
}

/* Several pieces and the gaps between them also pass for one, so the smallest that fit are taken.
 */
static bool guess_by_gaps(const Side *across, const Side *down, int tile_size, JwCut *best) {
  *best = (JwCut){across->length, down->length};
  for (int spacing = 1; spacing <= WIDEST_GAP; spacing++)
    for (int margin = 0; margin <= WIDEST_GAP; margin++) {
      JwCut cut = {.margin = margin, .spacing = spacing};
      cut.width = size_between_gaps(across, cut);
      cut.height = cut.width ? size_between_gaps(down, cut) : 0;
      if (cut.height && cut.width * cut.height < best->width * best->height)
        *best = cut;
    }
  return (2 * best->width < across->length || 2 * best->height < down->length) &&
         !is_only_padded(across, *best, best->width, tile_size);
}

/* The least size that parts the figures without cutting one or leaving a strip empty. */
static int size_between_figures(const Side *side) {
  for (int size = LEAST_SIZE; 2 * size <= side->length; size++) {
    bool fits = side->length % size == 0 && is_any_drawn(side, size, size);
    for (int at = size; fits && at < side->length; at += size)
      fits = !(side->is_drawn[at - 1] && side->is_drawn[at]) && is_any_drawn(side, at - size, size);
    if (fits)
      return size;
  }
  return side->length;
}

/* Counts the lines where pieces would meet, and those of them that stand out from the rest. */
static void count_seams(const Side *side, int size, int *seams, int *strong) {
  gint64 within = 0;
  for (int at = 0; at < side->length; at++)
    within += at % size ? side->changes[at] : 0;
  for (int at = size; at < side->length; at += size) {
    ++*seams;
    *strong += 2 * side->changes[at] * side->length > 3 * within;
  }
}

static bool has_seams(const Side *across, const Side *down, int size) {
  if (across->length % size || down->length % size)
    return false;
  int seams = 0, strong = 0;
  count_seams(across, size, &seams, &strong);
  count_seams(down, size, &seams, &strong);
  return seams > 1 && 4 * strong >= 3 * seams;
}

static gint64 mean_seam(const Side *side, int first, int step) {
  gint64 sum = 0, count = 0;
  for (int at = first; at < side->length; at += step, count++)
    sum += side->changes[at];
  return sum / MAX(count, 1);
}

/* Bricks and planks make seams through the middle of tiles, but weaker ones. */
static bool is_half_a_tile(const Side *across, const Side *down, int size) {
  gint64 middles = mean_seam(across, size, 2 * size) + mean_seam(down, size, 2 * size);
  gint64 edges = mean_seam(across, 2 * size, 2 * size) + mean_seam(down, 2 * size, 2 * size);
  return has_seams(across, down, 2 * size) && 3 * middles < 2 * edges;
}

static int size_between_seams(const Side *across, const Side *down) {
  for (int size = LEAST_TILE; size <= LARGEST_TILE; size++)
    if (has_seams(across, down, size) && !is_half_a_tile(across, down, size))
      return size;
  return 0;
}

/* Of the pixels that are drawn, the percentage that differ from those `shift` to their right. */
static int unlikeness(const GdkPixbuf *sheet, int shift) {
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  gint64 drawn = 0, unlike = 0;
  for (int y = 0; y < height; y += 1 + height / MOST_LINES_COMPARED) {
    const guint8 *row = jw_pixels_row(sheet, y);
    for (int x = shift; x < width; x++) {
      guint32 pixel = jw_pixel_in(row, x), other = jw_pixel_in(row, x - shift);
      drawn += pixel || other;
      unlike += pixel != other;
    }
  }
  return (int)(100 * unlike / MAX(drawn, 1));
}

/* The frames of an animation are much alike, even where they touch. 0 if nothing repeats. */
static int width_that_repeats(const GdkPixbuf *sheet) {
  int width = gdk_pixbuf_get_width(sheet), best = 0, least = G_MAXINT;
  for (int size = LEAST_TILE; 2 * size <= width; size++) {
    if (width % size)
      continue;
    int unlike = unlikeness(sheet, size);
    int askew = MIN(unlikeness(sheet, size - size / 4), unlikeness(sheet, size + size / 4));
    if (4 * unlike < 3 * askew && 2 * unlike < least) {
      best = size;
      least = unlike;
    }
  }
  return best;
}

/* Such as "hero-24x32", or "run_strip6" for six frames in a row. */
static bool guess_by_name(const GdkPixbuf *sheet, const char *name, JwCut *cut) {
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  g_auto(GStrv) size = g_regex_split_simple("([0-9]{1,4}) ?[xX] ?([0-9]{1,4})", name, 0, 0);
  g_auto(GStrv) strip = g_regex_split_simple("strip([0-9]{1,4})", name, G_REGEX_CASELESS, 0);
  *cut = (JwCut){0};
  if (g_strv_length(strip) > 1)
    *cut = (JwCut){width / MAX(1, (int)g_ascii_strtoll(strip[1], NULL, 10)), height};
  else if (g_strv_length(size) > 2)
    *cut =
        (JwCut){(int)g_ascii_strtoll(size[1], NULL, 10), (int)g_ascii_strtoll(size[2], NULL, 10)};
  return MIN(cut->width, cut->height) >= LEAST_SIZE && width % cut->width == 0 &&
         height % cut->height == 0 && (cut->width < width || cut->height < height);
}

JwCut jw_cut_guess(GdkPixbuf *sheet, const char *name, int tile_size) {
  int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
  g_auto(Side) across = side_new(width), down = side_new(height);
  survey(sheet, jw_pixel_in(jw_pixels_row(sheet, 0), 0), &across, &down);
  JwCut cut = {0}, named;
  bool is_named = guess_by_name(sheet, name, &named);
  if (guess_by_gaps(&across, &down, tile_size, &cut) && (!is_named || cut.width == named.width))
    return cut;
  if (is_named)
    return named;
  cut = (JwCut){size_between_figures(&across), size_between_figures(&down)};
  bool is_parted = cut.width < width || cut.height < height;
  int size = is_parted ? 0 : size_between_seams(&across, &down);
  if (size && 2 * size < height)
    return (JwCut){size, size};
  int repeating = width_that_repeats(sheet);
  if (repeating && repeating != size && (is_parted || height <= LARGEST_TILE))
    return (JwCut){repeating, height == repeating ? height : cut.height};
  if (!size && !is_parted && width % height == 0 && height >= LEAST_SIZE &&
      (width > 2 * height || height <= LARGEST_SMALL_FRAME))
    size = height;
  return size ? (JwCut){size, size} : cut;
}

static bool fills_an_edge(const GdkPixbuf *piece) {
  int width = gdk_pixbuf_get_width(piece);
  const guint8 *top = jw_pixels_row(piece, 0);
  const guint8 *bottom = jw_pixels_row(piece, gdk_pixbuf_get_height(piece) - 1);
  bool fills_top = true, fills_bottom = true;
  for (int x = 0; x < width; x++) {
    fills_top &= jw_pixel_in(top, x) != 0;
    fills_bottom &= jw_pixel_in(bottom, x) != 0;
  }
  return fills_top || fills_bottom;
}

bool jw_cut_looks_like_tiles(JwCut cut, GdkPixbuf *sheet) {
  JwCutGrid grid = jw_cut_grid(cut, sheet);
  int drawn = 0, full = 0;
  for (int i = 0; i < MIN(grid.columns * grid.rows, MOST_PIECES_JUDGED); i++) {
    g_autoptr(GdkPixbuf) piece = jw_cut_piece(cut, sheet, i % grid.columns, i / grid.columns);
    drawn += !jw_pixels_are_clear(piece);
    full += fills_an_edge(piece);
  }
  return cut.width == cut.height && full && 3 * full >= drawn;
}
