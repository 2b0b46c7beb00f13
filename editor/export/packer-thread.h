/* Packing on another thread, one project at a time. Of those that wait, only the last is kept. */
#pragma once

#include <gio/gio.h>

#include "editor/export/packer.h"

/* `pack` is NULL if the project has an error. A later project may be on its way already. */
typedef void JwPacked(gpointer owner, JwProject *project, GBytes *pack);

typedef struct {
  gpointer owner; /* The GObject that holds the queue. It is kept alive while the thread works. */
  JwPacked *done;
  JwProject *packing, *waiting;
  bool is_wanted; /* Something has been put in since the last drop. */
  bool is_stale;  /* `packing` is from before that drop. */
} JwPackQueue;

/* It takes the project, which must not change. */
void jw_pack_queue_put(JwPackQueue *queue, JwProject *project);

/* Nothing that has been put in so far will be reported. */
void jw_pack_queue_drop(JwPackQueue *queue);

/* The last project that has yet to be reported, or NULL. */
const JwProject *jw_pack_queue_latest(const JwPackQueue *queue);
