/* The part of art.h that reads a GIF, whose frames are patches on a canvas. */
#include <gif_lib.h>
#include <glib/gi18n.h>

#include "editor/import/art.h"

/* In hundredths of a second. Browsers show any shorter delay as the usual one. */
enum { LEAST_DELAY = 2, USUAL_DELAY = 10 };

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

typedef struct {
  GBytes *bytes;
  gsize at;
  GifFileType *file;
  GraphicsControlBlock control; /* Of the frame to come. */
  int passes, count, width, height;
  JwArt *art; /* NULL while the frames are only counted. */
  GdkPixbuf *canvas;
} Reader;

static int read_bytes(GifFileType *file, GifByteType *into, int wanted) {
  Reader *self = file->UserData;
  const void *from = g_bytes_get_region(self->bytes, 1, self->at, wanted);
  if (!from)
    return 0;
  memcpy(into, from, wanted);
  self->at += wanted;
  return wanted;
}

/* Each block starts with its length. */
static bool read_extension(Reader *self) {
  static const char LOOPING[] = "\x0BNETSCAPE2.0";
  int code = 0;
  GifByteType *block = NULL;
  if (!DGifGetExtension(self->file, &code, &block))
    return false;
  if (block && code == GRAPHICS_EXT_FUNC_CODE)
    DGifExtensionToGCB(block[0], block + 1, &self->control);
  bool loops =
      block && code == APPLICATION_EXT_FUNC_CODE && !memcmp(block, LOOPING, strlen(LOOPING));
  while (block) {
    if (!DGifGetExtensionNext(self->file, &block))
      return false;
    if (loops && block && block[0] == 3 && block[1] == 1) {
      int repeats = block[2] | block[3] << 8;
      self->passes = repeats && repeats < G_MAXUINT16 ? repeats + 1 : 0;
    }
  }
  return true;
}

static bool skip_patch(Reader *self) {
  const GifImageDesc *patch = &self->file->Image;
  /* Some programs write a canvas that is too small for the first frame. */
  if (!self->count) {
    self->width = MAX(self->file->SWidth, patch->Left + patch->Width);
    self->height = MAX(self->file->SHeight, patch->Top + patch->Height);
  }
  int size = 0;
  GifByteType *block = NULL;
  bool is_whole = DGifGetCode(self->file, &size, &block);
  while (is_whole && block)
    is_whole = DGifGetCodeNext(self->file, &block);
  return is_whole && patch->Width > 0 && patch->Height > 0 && patch->Width <= self->width &&
         patch->Height <= self->height;
}

static void paint_line(Reader *self, const GifPixelType *line, int y) {
  const GifImageDesc *patch = &self->file->Image;
  const ColorMapObject *colours = patch->ColorMap ? patch->ColorMap : self->file->SColorMap;
  if (y >= self->height || !colours)
    return;
  guint8 *row =
      gdk_pixbuf_get_pixels(self->canvas) + (gsize)y * gdk_pixbuf_get_rowstride(self->canvas);
  for (int x = 0; x < MIN(patch->Width, self->width - patch->Left); x++) {
    if (line[x] == self->control.TransparentColor)
      continue;
    GifColorType colour =
        line[x] < colours->ColorCount ? colours->Colors[line[x]] : (GifColorType){0};
    memcpy(row + (gsize)(patch->Left + x) * 4,
           (guint8[]){colour.Red, colour.Green, colour.Blue, 255}, 4);
  }
}

static bool paint_patch(Reader *self) {
  static const struct { int start, step; } SWEEPS[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
  const GifImageDesc *patch = &self->file->Image;
  g_autofree GifPixelType *line = g_malloc(patch->Width);
  for (size_t i = patch->Interlace; i < (patch->Interlace ? G_N_ELEMENTS(SWEEPS) : 1); i++)
    for (int y = SWEEPS[i].start; y < patch->Height; y += SWEEPS[i].step) {
      if (!DGifGetLine(self->file, line, patch->Width))
        return false;
      paint_line(self, line, patch->Top + y);
    }
  return true;
}

/* The background is taken to be clear, as browsers take it. */
static void clear_patch(Reader *self) {
  const GifImageDesc *patch = &self->file->Image;
  int width = MIN(patch->Width, self->width - patch->Left);
  int height = MIN(patch->Height, self->height - patch->Top);
  if (width <= 0 || height <= 0)
    return;
  g_autoptr(GdkPixbuf) area =
      gdk_pixbuf_new_subpixbuf(self->canvas, patch->Left, patch->Top, width, height);
  gdk_pixbuf_fill(area, 0);
}

static bool read_frame(Reader *self) {
  int disposal = self->control.DisposalMode;
  g_autoptr(GdkPixbuf) before = disposal == DISPOSE_PREVIOUS ? gdk_pixbuf_copy(self->canvas) : NULL;
  if (!paint_patch(self))
    return false;
  g_autoptr(GdkPixbuf) frame = jw_art_frame(self->art, self->count);
  gdk_pixbuf_copy_area(self->canvas, 0, 0, self->width, self->height, frame, 0, 0);
  int delay = 10 * (self->control.DelayTime < LEAST_DELAY ? USUAL_DELAY : self->control.DelayTime);
  g_array_append_val(self->art->delays, delay);
  if (before)
    g_set_object(&self->canvas, before);
  else if (disposal == DISPOSE_BACKGROUND)
    clear_patch(self);
  return true;
}

/* It stops after `most` frames. A file that lacks only its closing byte is whole. */
static bool read_records(Reader *self, int most) {
  while (self->count < most && self->at < g_bytes_get_size(self->bytes)) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    if (!DGifGetRecordType(self->file, &record) ||
        (record == EXTENSION_RECORD_TYPE && !read_extension(self)))
      return false;
    if (record == TERMINATE_RECORD_TYPE)
      break;
    if (record != IMAGE_DESC_RECORD_TYPE)
      continue;
    if (!DGifGetImageDesc(self->file) || !(self->art ? read_frame(self) : skip_patch(self)))
      return false;
    self->control = NO_CONTROL;
    self->count++;
  }
  return self->count > 0;
}

static char *read_through(Reader *self, int most) {
  int error = 0;
  self->at = 0;
  self->count = 0;
  self->control = NO_CONTROL;
  self->file = DGifOpen(self, read_bytes, &error);
  bool is_whole = self->file && read_records(self, most);
  DGifCloseFile(self->file, &error);
  return is_whole ? NULL
                  : g_strdup(_("The GIF is damaged. Save it again from your paint program."));
}

char *jw_art_read_gif(JwArt *art, GBytes *bytes) {
  /* The frames are counted first, so that one past the limits is never unpacked. */
  Reader self = {bytes, .passes = 1};
  char *refusal = read_through(&self, JW_MOST_FRAMES + 1);
  if (!refusal)
    refusal = jw_art_lay_out(art, self.count, self.width, self.height);
  if (refusal)
    return refusal;
  self.art = art;
  self.canvas = jw_pixels_new(self.width, self.height);
  refusal = read_through(&self, self.count);
  g_object_unref(self.canvas);
  if (self.count > 1)
    jw_art_add_tag(art, NULL, (JwTag){.last = self.count - 1, .passes = self.passes});
  else
    g_array_set_size(art->delays, 0); /* A still GIF may be a sheet, as a PNG may. */
  return refusal;
}
