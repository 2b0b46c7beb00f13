/* An edition is a game as it stood between two edits: a project, and the pack made from it.
 *
 * The pack lists things in the project's order, so an index into the one leads to an id in the
 * other. Editions are shared by counting references, on one thread. */
#pragma once

#include "editor/project/project.h"

typedef struct {
  JwProject *project;
  JwPack *pack;
  size_t size;  /* Of the pack's bytes. */
  char *digest; /* Likewise. */
} JwEdition;

/* The project must not be a draft. With an error, which is added to `problems`, it gives NULL. */
JwEdition *jw_edition_new(const JwProject *project, GArray *problems);

/* Likewise, for a project that is packed already. */
JwEdition *jw_edition_from_bytes(const JwProject *project, GBytes *bytes, GArray *problems);

JwEdition *jw_edition_ref(JwEdition *edition);
void jw_edition_unref(JwEdition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwEdition, jw_edition_unref)

/* Replaces a reference. Either may be NULL. */
void jw_edition_set(JwEdition **slot, JwEdition *edition);

/* Whether their packs are the same, as they are after a node is moved. */
bool jw_editions_play_alike(const JwEdition *a, const JwEdition *b);

/* Takes the project of an edition that plays alike. */
void jw_edition_adopt(JwEdition *edition, const JwEdition *alike);

/* The object type, game, room or screen that one of a pack's types was made from, or NULL. */
const JwAsset *jw_project_owner_at(const JwProject *project, gint64 type);

/* The object as it is placed in the room of a location. */
const JwPlacedObject *jw_edition_placed(const JwEdition *edition, int64_t location,
                                        int64_t placement);
