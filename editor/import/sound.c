#include "editor/import/sound.h"

#include <glib/gi18n.h>

#include "runtime/core/sound/file.h"

/* A game file holds it in base64, and has a limit of its own. */
enum { MOST_MEGABYTES = 64, LARGE_MEGABYTES = 5 };

static char *import_into(JwProject *draft, const char *path, const JwAsset *earlier,
                         JwImportReport *report) {
  char *refusal = NULL;
  g_autoptr(GBytes) bytes = jw_import_read(path, &refusal);
  if (!bytes)
    return refusal;
  gsize size = 0;
  const guint8 *start = g_bytes_get_data(bytes, &size);
  if (size > (gsize)MOST_MEGABYTES << 20)
    return g_strdup_printf(
        _("The sound is larger than the limit of %d MB. Save it as Ogg Vorbis, or shorten it."),
        MOST_MEGABYTES);
  JwSoundFile file;
  const char *fault = jw_sound_file_check(&file, (JwBlob){start, (guint32)size});
  if (fault)
    return g_strdup_printf(_("The file %s"), _(fault));

  g_autofree char *name = jw_import_stem(path);
  JwAsset *sound = earlier ? jw_project_edit_asset(draft, earlier->id)
                           : jw_import_add(draft, JW_ASSET_SOUND, name);
  g_autoptr(JwData) data = jw_data_from_bytes(bytes);
  jw_part_set_data(jw_part_own(&sound->part), data);
  sound->source = (JwImportSource){jw_import_source_name(path)};
  report->shown = sound->id;
  jw_import_done(report, earlier ? _("Updated the sound “%s”.") : _("Added the sound “%s”."),
                 sound->name);
  if (file.channels > 2)
    jw_import_note(report, _("“%s” has %u channels. Only the first two are played."), sound->name,
                   file.channels);
  if (file.coding != JW_CODING_VORBIS && size > (gsize)LARGE_MEGABYTES << 20)
    jw_import_note(report,
                   _("“%s” adds %d MB to the game. Saved as Ogg Vorbis it would be far smaller."),
                   sound->name, (int)(size >> 20));
  return NULL;
}

char *jw_import_sound(JwProject *draft, const char *path, JwImportReport *report) {
  return import_into(draft, path,
                     jw_import_find(draft, JW_ASSET_SOUND, jw_import_source_name(path)), report);
}

char *jw_import_another_sound(JwProject *draft, const char *path, JwImportReport *report) {
  return import_into(draft, path, NULL, report);
}
