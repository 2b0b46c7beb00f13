/* An Ogg file's pages. The Vorbis inside them needs floating point, so a shell decodes it. */
#include <string.h>

#include "runtime/core/reader.h"
#include "runtime/core/sound/formats.h"

enum { HEADER_SIZE = 27, CHECKSUM_AT = 22, IS_LAST = 4, IDENTITY_SIZE = 30 };

typedef struct {
  const uint8_t *start, *body, *end;
  uint32_t flags, stream, number, checksum;
  int64_t samples_so_far; /* Below 0 if no packet ends in it. */
} Page;

static bool read_page(Page *page, const uint8_t *start, const uint8_t *end) {
  if (end - start < HEADER_SIZE || memcmp(start, "OggS", 5))
    return false;
  JwReader reader = {.next = start + 5, .end = end};
  page->flags = (uint32_t)jw_reader_bytes(&reader, 1);
  page->samples_so_far = (int64_t)jw_reader_bytes(&reader, 8);
  page->stream = jw_reader_u32(&reader);
  page->number = jw_reader_u32(&reader);
  page->checksum = jw_reader_u32(&reader);
  int64_t size = 0;
  for (uint64_t segments = jw_reader_bytes(&reader, 1); segments--;)
    size += (int64_t)jw_reader_bytes(&reader, 1);
  if (reader.failed || size > end - reader.next)
    return false;
  page->start = start;
  page->body = reader.next;
  page->end = reader.next + size;
  return true;
}

static void make_checksum_table(uint32_t table[256]) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    table[byte] = byte << 24;
    for (int bit = 0; bit < 8; bit++)
      table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? UINT32_C(0x04C11DB7) : 0);
  }
}

static uint32_t checksum(const Page *page, const uint32_t table[256]) {
  uint32_t sum = 0;
  for (int64_t i = 0; i < page->end - page->start; i++) {
    bool is_checksum = i >= CHECKSUM_AT && i < CHECKSUM_AT + 4;
    sum = sum << 8 ^ table[sum >> 24 ^ (is_checksum ? 0 : page->start[i])];
  }
  return sum;
}

/* Reads on through the pages' bodies, and gives the last four bytes passed. Past the end it fails.
 */
static uint32_t pass(Page *page, JwReader *file, uint32_t size) {
  uint32_t last = 0;
  while (size && !file->failed) {
    if (page->body == page->end) {
      jw_reader_require(file, read_page(page, page->end, file->end));
    } else {
      last = last >> 8 | (uint32_t)*page->body++ << 24;
      size--;
    }
  }
  return last;
}

/* The title and other tags follow the first page. The decoder believes their sizes, and a faulty
 * tagging program leaves wrong ones under a checksum that is right. */
static bool has_sound_tags(Page page, const uint8_t *end) {
  JwReader file = {.end = end};
  pass(&page, &file, IDENTITY_SIZE + sizeof "\3vorbis" - 1);
  pass(&page, &file, pass(&page, &file, 4));
  for (uint32_t count = pass(&page, &file, 4); count && !file.failed; count--)
    pass(&page, &file, pass(&page, &file, 4));
  return !file.failed;
}

/* Only the first stream counts, so tags or another stream may follow it. */
const char *jw_ogg_open(JwSoundFile *file, JwBlob data, bool thoroughly) {
  const uint8_t *end = data.bytes + data.size;
  Page first;
  if (!read_page(&first, data.bytes, end))
    return JW_SOUND_DAMAGED;
  uint32_t table[256];
  if (thoroughly) {
    make_checksum_table(table);
    if (checksum(&first, table) != first.checksum)
      return JW_SOUND_DAMAGED;
  }
  if (first.end - first.body != IDENTITY_SIZE || memcmp(first.body, "\1vorbis", 7))
    return "is an Ogg file of another kind than Vorbis, such as Opus. Save it as a 16-bit WAV or "
           "as Ogg Vorbis, and choose that file.";
  JwReader identity = {.next = first.body + 11, .end = first.end};
  file->coding = JW_CODING_VORBIS;
  file->channels = (uint32_t)jw_reader_bytes(&identity, 1);
  file->rate = jw_reader_u32(&identity);

  for (Page page = first; page.end < end && !(page.flags & IS_LAST);) {
    uint32_t number = page.number + 1;
    if (!read_page(&page, page.end, end) || page.stream != first.stream || page.number != number ||
        (thoroughly && checksum(&page, table) != page.checksum))
      return JW_SOUND_DAMAGED;
    file->length = jw_greatest(file->length, page.samples_so_far);
  }
  return !thoroughly || has_sound_tags(first, end) ? NULL : JW_SOUND_DAMAGED;
}
