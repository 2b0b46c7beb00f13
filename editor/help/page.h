/* A page of Markdown, read into blocks that a view can lay one under another.
 *
 * Text is Pango markup, with GtkLabel's <a href>. A link to another page or heading has an address
 * such as "rules.md#moving". A link to any other file is left as plain text. */
#pragma once

#include "nodes/compiler/each.h"

typedef enum {
  JW_BLOCK_HEADING,
  JW_BLOCK_TEXT,
  JW_BLOCK_CODE,
  JW_BLOCK_PICTURE,
  JW_BLOCK_TABLE
} JwBlockKind;

typedef struct {
  JwBlockKind kind;
  int level;        /* A heading's from 1, how many lists a text is in, or a table's columns. */
  char *mark;       /* A heading's anchor, a picture's path, or an item's bullet. Or NULL. */
  GPtrArray *cells; /* Markup: a table's row by row, and for the others just one. */
  GString *words;   /* All of it as plain text. */
} JwPageBlock;

typedef struct {
  char *name;
  GArray *blocks;     /* JwPageBlock. */
  GPtrArray *targets; /* Of every link and picture, as written. */
} JwManualPage;

JwManualPage *jw_page_read(const char *name, GBytes *markdown);
void jw_page_free(JwManualPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwManualPage, jw_page_free)

static inline const JwPageBlock *jw_page_block(const JwManualPage *page, guint index) {
  return &g_array_index(page->blocks, JwPageBlock, index);
}

/* Its first heading. */
const char *jw_page_title(const JwManualPage *page);

/* The index of the heading, or -1. Anchors are made as GitHub makes them. */
int jw_page_find(const JwManualPage *page, const char *anchor);
