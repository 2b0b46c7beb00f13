#include "runtime/shell/warning.h"

#include <stdio.h>
#include <string.h>

#include "runtime/core/texts.h"
#include "runtime/shell/language.h"

enum { LONGEST_NAME = 400 };

static int shown_of(const char *name) {
  return (int)jw_text_fitting((JwText){name, (uint32_t)strlen(name)}, LONGEST_NAME);
}

JwWarningText jw_warning_text_about(const JwWarning *warning, const char *node) {
  JwWarningText out;
  const JwSite *site = warning->site;
  const char *owner = site->graph && *site->graph ? site->graph : warning->type->name;
  int shown = shown_of(owner);
  const char *cause = jw_translate(warning->cause);
  const char *gap = strstr(cause, "%s"), *name = gap ? warning->name.bytes : "";
  int name_shown = shown_of(name);
  /* Translators: the node, its owner, and then the cause in pieces. */
  snprintf(out.text, sizeof out.text, jw_translate("On frame %u, %s in “%.*s%s” %.*s%.*s%s%s"),
           (unsigned)warning->frame, node, shown, owner, owner[shown] ? "…" : "",
           (int)(gap ? (size_t)(gap - cause) : strlen(cause)), cause, name_shown, name,
           name[name_shown] ? "…" : "", gap ? gap + 2 : "");
  return out;
}

JwWarningText jw_warning_text(const JwWarning *warning) {
  char node[LONGEST_NAME];
  snprintf(node, sizeof node, jw_translate("%s (node %d)"), jw_translate(warning->site->label),
           (int)warning->site->node_id);
  return jw_warning_text_about(warning, node);
}
