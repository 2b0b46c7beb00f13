#include "editor/project/site.h"

#include <glib/gi18n.h>

JwPlace jw_site_place(const JwPartSite *site) {
  JwPlace place = jw_place(site->part->line, site->asset ? site->asset->id : JW_NO_ID,
                           site->object ? site->object->id : JW_NO_ID);
  place.part = site->part->id;
  return place;
}

/* A name may be repeated for many problems, so its length must not multiply their number. */
char *jw_site_describe(const JwPartSite *site) {
  const JwForm *form = site->part->form;
  g_autofree char *noun = g_utf8_strdown(_(form->label), -1);
  if (!site->parent && !form->names)
    return g_strdup_printf(_("The %s"), noun);
  if (!site->name)
    return g_strdup_printf(_("A %s of “%.200s”"), noun, site->asset->name);
  if (!site->parent || site->object || site->location)
    return g_strdup_printf(_("The %s “%.200s”"), noun, site->name);
  return g_strdup_printf(_("The %s “%.200s” of “%.200s”"), noun, site->name, site->asset->name);
}
