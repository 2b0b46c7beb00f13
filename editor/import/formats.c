/* Which importer takes which file. */
#include <glib/gi18n.h>

#include "editor/import/art-import.h"
#include "editor/import/sound.h"
#include "editor/import/tiled/tiled.h"

static const struct {
  const char *suffix;
  JwImporter *import;
} FORMATS[] = {
    {"png", jw_import_art},   {"gif", jw_import_art},   {"json", jw_import_art},
    {"wav", jw_import_sound}, {"ogg", jw_import_sound}, {"oga", jw_import_sound},
    {"tmx", jw_import_tiled},
};

char *jw_import_suffixes(void) {
  GString *all = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
    g_string_append_printf(all, "%s%s", i ? " " : "", FORMATS[i].suffix);
  return g_string_free(all, FALSE);
}

static const char *advice_for(const char *path) {
  static const struct {
    const char *suffixes, *advice;
  } OTHERS[] = {
      {"ase aseprite", N_("In Aseprite, choose File > Export Sprite Sheet, tick both Output File "
                          "and JSON Data, and import either.")},
      {"jpg jpeg bmp webp tga tif tiff svg psd xcf kra",
       N_("This kind of picture cannot be imported. Save it as PNG in your paint program.")},
      {"mp3 flac m4a aac opus aif aiff wma mid midi mod xm",
       N_("This kind of sound cannot be imported. Save it as WAV or Ogg Vorbis.")},
      {"tmj", N_("This is a Tiled map in JSON. In Tiled, save it as TMX, and import that.")},
      {"tsj tsx tx", N_("This is only a part of a Tiled map. It comes in with a TMX map that uses "
                        "it.")},
      {"ldtk ldtkl", N_("In LDtk's project settings, turn on saving as Tiled maps, and import "
                        "those.")},
      {"zip 7z rar", N_("This holds other files. Unpack it, and import those.")},
      {"jumpwire", N_("This is a whole game. Open it with File > Open.")},
  };
  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return _("This is a folder. Import the files in it.");
  for (size_t i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
    g_auto(GStrv) suffixes = g_strsplit(OTHERS[i].suffixes, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
      if (jw_path_ends_in(path, *suffix))
        return _(OTHERS[i].advice);
  }
  return _("This kind of file cannot be imported. Use PNG, GIF, Aseprite's JSON, WAV, Ogg or a "
           "Tiled map.");
}

char *jw_import_file(JwProject *draft, const char *path, JwImportReport *report) {
  for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
    if (jw_path_ends_in(path, FORMATS[i].suffix)) {
      char *refusal = FORMATS[i].import(draft, path, report);
      return refusal ? refusal : jw_import_pixels_refusal(draft);
    }
  return g_strdup(advice_for(path));
}
