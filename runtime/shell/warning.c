#include "runtime/shell/warning.h"

#include <stdio.h>
#include <string.h>

#include "runtime/core/texts.h"

enum { LONGEST_NAME = 400 };

static int shown_of(const char *name) {
  return (int)jw_text_fitting((JwText){name, (uint32_t)strlen(name)}, LONGEST_NAME);
}

JwWarningText jw_warning_words(const JwWarning *warning, char *(*translate)(const char *text)) {
  JwWarningText out;
  const JwSite *site = warning->site;
  const char *owner = site->graph && *site->graph ? site->graph : warning->type->name;
  int shown = shown_of(owner);
  const char *cause = translate(warning->cause);
  const char *gap = strstr(cause, "%s"), *name = gap ? warning->name.bytes : "";
  int name_shown = shown_of(name);
  /* Translators: the node, its owner, and then the cause in pieces. */
  snprintf(
      out.text, sizeof out.text, translate("On frame %u, %s (node %u) in “%.*s%s” %.*s%.*s%s%s"),
      (unsigned)warning->frame, *site->label ? translate(site->label) : "", (unsigned)site->node_id,
      shown, owner, owner[shown] ? "…" : "", (int)(gap ? (size_t)(gap - cause) : strlen(cause)),
      cause, name_shown, name, name[name_shown] ? "…" : "", gap ? gap + 2 : "");
  return out;
}

static char *in_english(const char *text) {
  return (char *)text;
}

JwWarningText jw_warning_text(const JwWarning *warning) {
  return jw_warning_words(warning, in_english);
}
