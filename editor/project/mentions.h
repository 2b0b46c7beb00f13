/* Every place where a game names something: settings, nodes' fields, starting values, and types'
 * uses of behaviours. */
#pragma once

#include "editor/project/tree.h"

/* Whatever does not apply is NULL. */
typedef struct {
  JwNames kind;
  const char *name;
  const JwAsset *asset; /* That it is in. */
  /* In a setting of a part, or among the own values of an object or a location. */
  const JwPartSite *site;
  const JwSetting *setting;
  /* In a field of a node. */
  const JwNode *node;
  const JwField *field;
  /* In a starting value: the asset's, the site's or the use's. Else in the use itself. */
  const JwVariable *variable;
  const JwAttachment *use;
} JwMention;

/* The mention lasts only for the call, which must not edit. */
typedef void JwMentionVisit(const JwMention *mention, gpointer data);
void jw_project_each_mention(const JwProject *project, bool in_nodes_too, JwMentionVisit *visit,
                             gpointer data);

/* Puts in each mention the name that `rewrite` gives for it, unless that is NULL. The tour is of a
 * copy of the project, so that the edits move nothing from under it. */
typedef const char *JwMentionRewrite(const JwMention *mention, gconstpointer data);
void jw_project_rewrite_mentions(JwProject *project, const JwProject *copy,
                                 JwMentionRewrite *rewrite, gconstpointer data);

/* Puts `new_name` in each mention of `name` that `follows` accepts. */
typedef bool JwMentionTest(const JwMention *mention, gconstpointer data);
void jw_project_replace_mentions(JwProject *project, const char *name, const char *new_name,
                                 JwMentionTest *follows, gconstpointer data);
