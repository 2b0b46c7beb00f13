#include "editor/project/faces.h"

#include "runtime/core/sweep.h"

enum { SINGLE_FACES = 4 };

static const struct {
  const char *word;
  unsigned faces;
} WORDS[] = {{"top", JW_FACE_TOP},
             {"bottom", JW_FACE_BOTTOM},
             {"left", JW_FACE_LEFT},
             {"right", JW_FACE_RIGHT},
             {"all", JW_FACES_ALL},
             {"none", 0},
             {"", 0}};

char *jw_faces_write(unsigned faces) {
  GString *text = g_string_new(faces ? "" : "none");
  for (int i = 0; i < SINGLE_FACES; i++)
    if (faces & WORDS[i].faces)
      g_string_append_printf(text, "%s%s", text->len ? " " : "", WORDS[i].word);
  return g_string_free(text, FALSE);
}

bool jw_faces_read(const char *text, unsigned *faces) {
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  g_auto(GStrv) words = g_strsplit_set(plain, " ,\t\r\n", -1);
  for (char **word = words; *word; word++) {
    size_t i = 0;
    while (i < G_N_ELEMENTS(WORDS) && g_ascii_strcasecmp(*word, WORDS[i].word) != 0)
      i++;
    if (i == G_N_ELEMENTS(WORDS))
      return false;
    *faces |= WORDS[i].faces;
  }
  return true;
}
