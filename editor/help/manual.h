/* The manual: the pages of docs/, which are built into the program with their pictures.
 *
 * Its index, README.md, decides the contents: each table there lists pages in its first column, and
 * the heading above names that group. */
#pragma once

#include "editor/help/page.h"

#define JW_MANUAL_INDEX "README.md"

typedef struct JwManual JwManual;

JwManual *jw_manual_new(void);
void jw_manual_free(JwManual *manual);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwManual, jw_manual_free)

/* The page of an address such as "rules.md#moving", or NULL. `block`, unless NULL, gets the index
 * of the heading, which is 0 if none is named and -1 if there is no such heading. */
const JwManualPage *jw_manual_page(JwManual *manual, const char *address, int *block);

/* For a picture's path in a page. NULL if there is none. */
GBytes *jw_manual_picture(const char *path);

typedef struct {
  char *address, *title;
  const char *group; /* In the contents its heading, and in a search its page's title. */
} JwManualEntry;

/* Each gives JwManualEntry. The contents start with the index, which has no group. */
GArray *jw_manual_contents(JwManual *manual);

/* The sections that have all of the words, the best first. */
enum { JW_MOST_SECTIONS_FOUND = 30 };
GArray *jw_manual_search(JwManual *manual, const char *words);
