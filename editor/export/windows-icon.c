/* Gives a Windows program the icon that Explorer shows, by adding a section of resources to it.
 * The offsets are those of Microsoft's PE format, for 64-bit programs. */
#include "editor/export/icon.h"
#include "editor/export/parts.h"

static const int SIDES[] = {16, 32, 48, 64, 256};

enum {
  ICON_COUNT = G_N_ELEMENTS(SIDES),
  RESOURCE_COUNT = ICON_COUNT + 1, /* Then the group, which lists them. */

  AT_PE_HEADER = 0x3C,
  /* From the PE header. */
  AT_SECTION_COUNT = 6,
  AT_OPTIONAL_SIZE = 20,
  AT_OPTIONAL_HEADER = 24,
  AT_SECTION_ALIGNMENT = AT_OPTIONAL_HEADER + 32,
  AT_FILE_ALIGNMENT = AT_OPTIONAL_HEADER + 36,
  AT_IMAGE_SIZE = AT_OPTIONAL_HEADER + 56,
  AT_HEADERS_SIZE = AT_OPTIONAL_HEADER + 60,
  AT_CHECKSUM = AT_OPTIONAL_HEADER + 64,
  AT_RESOURCE_TABLE = AT_OPTIONAL_HEADER + 128,
  SECTION_HEADER_SIZE = 40,
  READABLE_DATA = 0x40000040,

  /* Resources are a tree of folders: by type, then by number, then by language. */
  TYPE_ICON = 3,
  TYPE_ICON_GROUP = 14,
  FOLDER = 16,
  ENTRY = 8,
  LEAF = 16,
  AT_ICONS = FOLDER + 2 * ENTRY,
  AT_GROUPS = AT_ICONS + FOLDER + ICON_COUNT * ENTRY,
  AT_LANGUAGES = AT_GROUPS + FOLDER + ENTRY,
  AT_LEAVES = AT_LANGUAGES + RESOURCE_COUNT * (FOLDER + ENTRY),
  AT_DATA = AT_LEAVES + RESOURCE_COUNT * LEAF,
  DATA_ALIGNMENT = 8,
};

#define TO_FOLDER 0x80000000U

static gsize aligned(gsize size, gsize alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

static void pad_to(GString *out, gsize size) {
  while (out->len < size)
    g_string_append_c(out, '\0');
}

static void put_folder(GString *out, guint entry_count) {
  pad_to(out, out->len + FOLDER - 2);
  jw_append_whole(out, entry_count, 2);
}

static void put_pair(GString *out, gsize first, gsize second) {
  jw_append_whole(out, first, 4);
  jw_append_whole(out, second, 4);
}

static GBytes *icon_group(GBytes *const *icons) {
  GString *out = g_string_new(NULL);
  jw_append_whole(out, 0, 2);
  jw_append_whole(out, 1, 2); /* Icons, not cursors. */
  jw_append_whole(out, ICON_COUNT, 2);
  for (guint i = 0; i < ICON_COUNT; i++) {
    jw_append_whole(out, (guint)SIDES[i] % 256, 1);
    jw_append_whole(out, (guint)SIDES[i] % 256, 1);
    jw_append_whole(out, 0, 2);  /* No palette. */
    jw_append_whole(out, 1, 2);  /* Planes. */
    jw_append_whole(out, 32, 2); /* Bits to a pixel. */
    jw_append_whole(out, g_bytes_get_size(icons[i]), 4);
    jw_append_whole(out, i + 1, 2);
  }
  return g_string_free_to_bytes(out);
}

static void put_folders(GString *out) {
  put_folder(out, 2);
  put_pair(out, TYPE_ICON, TO_FOLDER | AT_ICONS);
  put_pair(out, TYPE_ICON_GROUP, TO_FOLDER | AT_GROUPS);
  put_folder(out, ICON_COUNT);
  for (guint i = 0; i < ICON_COUNT; i++)
    put_pair(out, i + 1, TO_FOLDER | (AT_LANGUAGES + i * (FOLDER + ENTRY)));
  put_folder(out, 1);
  put_pair(out, 1, TO_FOLDER | (AT_LANGUAGES + ICON_COUNT * (FOLDER + ENTRY)));
  for (guint i = 0; i < RESOURCE_COUNT; i++) {
    put_folder(out, 1);
    put_pair(out, 0, AT_LEAVES + i * LEAF); /* In no particular language. */
  }
}

/* `address` is where the section will be in the running program. */
static GBytes *resources(GdkPixbuf *icon, gsize address) {
  GBytes *data[RESOURCE_COUNT];
  for (guint i = 0; i < ICON_COUNT; i++)
    data[i] = jw_icon_png(icon, SIDES[i]);
  data[ICON_COUNT] = icon_group(data);

  GString *out = g_string_new(NULL);
  put_folders(out);
  for (gsize i = 0, at = AT_DATA; i < RESOURCE_COUNT; i++) {
    at = aligned(at, DATA_ALIGNMENT);
    put_pair(out, address + at, g_bytes_get_size(data[i]));
    put_pair(out, 0, 0);
    at += g_bytes_get_size(data[i]);
  }
  for (guint i = 0; i < RESOURCE_COUNT; i++) {
    pad_to(out, aligned(out->len, DATA_ALIGNMENT));
    jw_append_bytes(out, data[i]);
    g_bytes_unref(data[i]);
  }
  return g_string_free_to_bytes(out);
}

GBytes *jw_windows_set_icon(GBytes *program, GdkPixbuf *icon) {
  gsize size = 0;
  const char *old = g_bytes_get_data(program, &size);
  gsize pe = size > AT_PE_HEADER + 4 ? jw_whole_at(old + AT_PE_HEADER, 4) : size;
  if (pe + AT_RESOURCE_TABLE + 8 > size || memcmp(old + pe, "PE\0\0", 4) != 0)
    return NULL;
  guint32 section_count = jw_whole_at(old + pe + AT_SECTION_COUNT, 2);
  gsize in_memory = jw_whole_at(old + pe + AT_SECTION_ALIGNMENT, 4);
  gsize in_file = jw_whole_at(old + pe + AT_FILE_ALIGNMENT, 4);
  gsize header_at = pe + AT_OPTIONAL_HEADER + jw_whole_at(old + pe + AT_OPTIONAL_SIZE, 2) +
                    section_count * SECTION_HEADER_SIZE;
  if (!in_memory || !in_file || in_file > size ||
      header_at + SECTION_HEADER_SIZE > MIN(size, jw_whole_at(old + pe + AT_HEADERS_SIZE, 4)))
    return NULL;

  gsize address = aligned(jw_whole_at(old + pe + AT_IMAGE_SIZE, 4), in_memory);
  g_autoptr(GBytes) section = resources(icon, address);
  gsize length = g_bytes_get_size(section), start = aligned(size, in_file);
  GString *out = g_string_new_len(old, (gssize)size);
  pad_to(out, start);
  jw_append_bytes(out, section);
  pad_to(out, aligned(out->len, in_file));

  g_autoptr(GString) header = g_string_new_len(".rsrc\0\0\0", 8);
  put_pair(header, length, address);
  put_pair(header, out->len - start, start);
  pad_to(header, SECTION_HEADER_SIZE - 4);
  jw_append_whole(header, READABLE_DATA, 4);
  g_string_overwrite_len(out, header_at, header->str, SECTION_HEADER_SIZE);

  char *fields = out->str + pe;
  jw_set_whole_at(fields + AT_SECTION_COUNT, section_count + 1, 2);
  jw_set_whole_at(fields + AT_IMAGE_SIZE, (guint32)aligned(address + length, in_memory), 4);
  jw_set_whole_at(fields + AT_CHECKSUM, 0, 4); /* Only drivers need one. */
  jw_set_whole_at(fields + AT_RESOURCE_TABLE, (guint32)address, 4);
  jw_set_whole_at(fields + AT_RESOURCE_TABLE + 4, (guint32)length, 4);
  return g_string_free_to_bytes(out);
}
