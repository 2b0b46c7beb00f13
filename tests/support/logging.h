/* Sketches of flows that show what nodes give. */
#pragma once

#include "tests/support/play.h"

/* From a flow output such as "1.next", logs each of node `id`'s outputs, which spaces separate. */
static inline const char *logging(const char *flow, int id, const char *outputs) {
  g_auto(GStrv) names = g_strsplit(outputs, " ", -1);
  const char *sketch = "";
  for (int i = 0; names[i]; i++) {
    int log = 100 * id + i;
    sketch = formatted("%s; %d log; %d.%s>%d.text; %s>%d.run", sketch, log, id, names[i], log, flow,
                       log);
    flow = formatted("%d.next", log);
  }
  return sketch;
}

/* Runs the actions, which ";" separates and which are numbered from `id`, after a flow output. */
static inline const char *chained(const char *flow, int id, const char *actions) {
  g_auto(GStrv) each = g_strsplit(actions, ";", -1);
  const char *sketch = "";
  for (int i = 0; each[i]; i++) {
    sketch = formatted("%s; %d %s; %s>%d.run", sketch, id + i, g_strstrip(each[i]), flow, id + i);
    flow = formatted("%d.next", id + i);
  }
  return sketch;
}

static inline const char *at_start(const char *actions) {
  return formatted("1 initialise %s", chained("1.next", 2, actions));
}

/* Logs outputs of a value node as the game starts. */
static inline const char *asking(const char *node, const char *outputs) {
  return formatted("1 initialise; 2 %s %s", node, logging("1.next", 2, outputs));
}

/* Sketches a node whose `field` is wired to a text, so that the checks cannot know its name. */
static inline const char *wired_name(int id, const char *field, const char *name) {
  return formatted("; unknown:text=%s; 99 get-variable variable=unknown; 99.value>%d.%s", name, id,
                   field);
}
