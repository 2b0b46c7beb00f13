/* A piece of a game that is made of settings. Its form says which.
 *
 * Undo steps share parts, so a part is const until jw_project_edit_part gives a draft its own.
 * Settings are kept as text, even text that cannot be read, so that saving loses nothing. A setting
 * goes by its attribute, which the part's form must have. */
#pragma once

#include "editor/project/data.h"
#include "editor/project/form.h"
#include "nodes/compiler/problems.h"

/* A part that an asset, a placed object or a location carries has that one's id, and leaves its
 * name and picture to it. So does a layer's, but for the id. */
typedef struct {
  grefcount references;
  const JwForm *form;
  int id, line;
  char *name;
  JwData *data;
  GPtrArray *children; /* const JwPart, in the order of their kinds. */
  char *texts[];       /* One for each setting. NULL is the default. */
} JwPart;

JwPart *jw_part_new(JwPartKind kind, int id);

/* Both accept NULL. */
const JwPart *jw_part_ref(const JwPart *part);
void jw_part_unref(const JwPart *shared);

/* Makes the part in a slot one that nothing else shares, and gives it. */
JwPart *jw_part_own(const JwPart **slot);

/* For a duplicate: gives the part in a slot that id, and all that it holds new ones. */
void jw_part_renew(const JwPart **slot, int id);

/* NULL when it is not set. */
const char *jw_part_get(const JwPart *part, const char *attribute);

/* What is set, or else the default. */
char *jw_part_text(const JwPart *part, const char *attribute);

/* As the core holds a number, a whole number, a yes/no, a choice or a colour. It is the default if
 * the text cannot be read. */
gint64 jw_part_word(const JwPart *part, const char *attribute);

/* Gives NULL, or changes nothing and gives the reason, for the maker. NULL text is the default. */
char *jw_part_set(JwPart *part, const char *attribute, const char *text);

/* Sets the text even if it cannot be read. */
void jw_part_keep(JwPart *part, const JwSetting *setting, const char *text);

/* Sets what jw_part_word gives, brought within the setting's range. */
void jw_part_set_word(JwPart *part, const char *attribute, gint64 word);

/* Whether the setting means anything, given the part's other settings. */
bool jw_part_applies(const JwPart *part, const JwSetting *setting);

/* Takes a reference. NULL removes the file. */
void jw_part_set_data(JwPart *part, JwData *data);

static inline const JwPart **jw_part_child_slot(JwPart *part, guint index) {
  return (const JwPart **)&part->children->pdata[index];
}

/* The first child of that kind and name, or NULL. */
const JwPart *jw_part_child(const JwPart *part, JwPartKind kind, const char *name);

/* Adds a child after the others of its kind, as it is: tree.h has what a maker means by that. */
JwPart *jw_part_append(JwPart *parent, JwPartKind kind, const char *name);
