/* The names in play-throughs: what they mean in a project, and keeping them through a renaming.
 *
 * A subject is an owner's name and then ".x", ".y", ".location", ".screen" or ":VARIABLE". Owners
 * are tried in the order that runtime/shell/watch.c tries them in a pack. */
#pragma once

#include "editor/project/holders.h"
#include "editor/project/play-throughs/play-through.h"

#define JW_GAME_LOCATION "game.location"
#define JW_GAME_SCREEN "game.screen"

typedef struct {
  const char *owner;  /* The project's own text. NULL if the subject means nothing. */
  JwNames owner_kind; /* JW_NAMES_NOTHING for the game. */
  int asset;          /* Whose variables the owner has. */
  int room;           /* That an object is placed in. */
  JwValueType type;
  JwNames names; /* What the value, or each item of it, is the name of. */
} JwSubjectMeaning;

/* The owners that have the variables of the asset `ignored` are passed over. */
JwSubjectMeaning jw_subject_meaning(const JwProject *project, JwDeclarations *declarations,
                                    const char *subject, int ignored);

/* Whether deleting that object type or room would take away something that is named. */
bool jw_subject_needs(const JwProject *project, const JwExpectation *expectation, int asset);

/* An expected value as a value of that type is written, in `standard`. Gives NULL, or the rest of
 * a sentence that starts with the text. An empty one stays so, and stands for an absent object. */
char *jw_expected_value_read(JwValueType type, const char *text, char **standard);

/* follow.c. Both are for while the project still has the old name. */
void jw_play_throughs_follow_name(JwProject *project, JwNames kind, const char *name,
                                  const char *new_name);
void jw_play_throughs_follow_variable(JwProject *project, int owner, const char *name,
                                      const char *new_name);

/* input.c: a warning for each of the first faulty lines of its input. */
void jw_play_through_check_input(const JwProject *project, const JwPlayThrough *play_through,
                                 GArray *problems);

/* The script with an action renamed, and all else as it was typed. */
char *jw_input_rename_action(const char *input, const char *name, const char *new_name);
