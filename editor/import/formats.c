/* Which importer takes which file. */
#include <glib/gi18n.h>

#include "editor/import/sound.h"

static const struct {
  const char *suffix;
  JwImporter *import;
} FORMATS[] = {
    {"wav", jw_import_sound},
    {"ogg", jw_import_sound},
    {"oga", jw_import_sound},
};

char *jw_import_suffixes(void) {
  GString *all = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
    g_string_append_printf(all, "%s%s", i ? " " : "", FORMATS[i].suffix);
  return g_string_free(all, FALSE);
}

char *jw_import_file(JwProject *draft, const char *path, JwImportReport *report) {
  const char *dot = strrchr(path, '.');
  for (size_t i = 0; dot && i < G_N_ELEMENTS(FORMATS); i++)
    if (g_ascii_strcasecmp(dot + 1, FORMATS[i].suffix) == 0) {
      char *refusal = FORMATS[i].import(draft, path, report);
      return refusal ? refusal : jw_import_pixels_refusal(draft);
    }
  return g_strdup(_("This kind of file cannot be imported."));
}
