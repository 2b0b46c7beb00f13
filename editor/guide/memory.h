/* What the tutorial knows of a game that the game itself cannot show: which steps were played or
 * read, and whether the tutorial was open. It is kept in the maker's settings under the game's id,
 * so a game that is shared carries none of it. */
#pragma once

#include "editor/guide/lessons.h"

typedef struct JwGuideMemory JwGuideMemory;

/* It is blank for a game that the tutorial has never been used on. */
JwGuideMemory *jw_guide_memory_load(const JwProject *project);
void jw_guide_memory_free(JwGuideMemory *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwGuideMemory, jw_guide_memory_free)

bool jw_guide_memory_is_blank(const JwGuideMemory *memory);
bool jw_guide_memory_is_open(const JwGuideMemory *memory);
bool jw_guide_memory_has(const JwGuideMemory *memory, const JwLessonStep *step);

/* Both write it. If that fails, only the next sitting is the poorer. */
void jw_guide_memory_set_open(JwGuideMemory *memory, bool is_open);
void jw_guide_memory_add(JwGuideMemory *memory, const JwLessonStep *step);
