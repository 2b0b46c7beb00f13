#include "editor/help/page.h"

#include <md4c.h>
#include <stdbool.h>

enum { BULLETS = -1 };

typedef struct {
  JwManualPage *page;
  JwPageBlock *block; /* The one that text goes to, or NULL. */
  GString *markup;    /* Of the cell that is being read. */
  GArray *lists;      /* For each list that is open, its next number or BULLETS. */
  char *bullet;       /* For the next text. */
  bool is_linking;
} Reader;

static void end_cell(Reader *reader) {
  g_ptr_array_add(reader->block->cells, g_strdup(g_strchomp(reader->markup->str)));
  g_string_truncate(reader->markup, 0);
}

static char *anchor_for(const JwManualPage *page, const char *heading) {
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    if (g_unichar_isalnum(letter) || letter == '-' || letter == '_' || letter == ' ')
      g_string_append_unichar(stem, letter == ' ' ? '-' : g_unichar_tolower(letter));
  }
  char *anchor = g_strdup(stem->str);
  for (int repeat = 1; jw_page_find(page, anchor) >= 0; repeat++) {
    g_free(anchor);
    anchor = g_strdup_printf("%s-%d", stem->str, repeat);
  }
  return anchor;
}

static void end_block(Reader *reader) {
  JwPageBlock *block = reader->block;
  if (block && block->kind != JW_BLOCK_TABLE)
    end_cell(reader);
  if (block && block->kind == JW_BLOCK_HEADING)
    block->mark = anchor_for(reader->page, block->words->str);
  reader->block = NULL;
}

static void begin_block(Reader *reader, JwBlockKind kind, int level, char *mark) {
  end_block(reader);
  GArray *blocks = reader->page->blocks;
  JwPageBlock block = {kind, level, NULL, g_ptr_array_new_with_free_func(g_free),
                       g_string_new(NULL)};
  block.mark = mark;
  g_array_append_val(blocks, block);
  reader->block = &g_array_index(blocks, JwPageBlock, blocks->len - 1);
}

/* The items of a tight list have no paragraph, so a text begins with whatever comes first. */
static void write_markup(Reader *reader, const char *markup) {
  if (!reader->block)
    begin_block(reader, JW_BLOCK_TEXT, (int)reader->lists->len, g_steal_pointer(&reader->bullet));
  g_string_append(reader->markup, markup);
}

static void begin_item(Reader *reader) {
  int *number = &g_array_index(reader->lists, int, reader->lists->len - 1);
  g_free(reader->bullet);
  reader->bullet = *number == BULLETS ? g_strdup("•") : g_strdup_printf("%d.", (*number)++);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    int first = type == MD_BLOCK_UL ? BULLETS : (int)((MD_BLOCK_OL_DETAIL *)detail)->start;
    end_block(reader);
    g_array_append_val(reader->lists, first);
  } else if (type == MD_BLOCK_LI) {
    begin_item(reader);
  } else if (type == MD_BLOCK_H) {
    begin_block(reader, JW_BLOCK_HEADING, (int)((MD_BLOCK_H_DETAIL *)detail)->level, NULL);
  } else if (type == MD_BLOCK_CODE) {
    begin_block(reader, JW_BLOCK_CODE, (int)reader->lists->len, NULL);
  } else if (type == MD_BLOCK_TABLE) {
    begin_block(reader, JW_BLOCK_TABLE, (int)((MD_BLOCK_TABLE_DETAIL *)detail)->col_count, NULL);
  }
  return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    end_cell(reader);
    g_string_append(reader->block->words, " · ");
  } else if (type != MD_BLOCK_TR && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY) {
    end_block(reader);
  }
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size(reader->lists, reader->lists->len - 1);
  return 0;
}

static const char *note_target(Reader *reader, const MD_ATTRIBUTE *attribute) {
  char *target = g_strndup(attribute->text, attribute->size);
  g_ptr_array_add(reader->page->targets, target);
  return target;
}

static void begin_link(Reader *reader, const char *target) {
  reader->is_linking = strstr(target, "://") || !strchr(target, '/');
  g_autofree char *tag = g_markup_printf_escaped("<a href=\"%s%s\">",
                                                 *target == '#' ? reader->page->name : "", target);
  write_markup(reader, reader->is_linking ? tag : "");
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_SPAN_A)
    begin_link(reader, note_target(reader, &((MD_SPAN_A_DETAIL *)detail)->href));
  else if (type == MD_SPAN_IMG)
    begin_block(reader, JW_BLOCK_PICTURE, 0,
                g_strdup(note_target(reader, &((MD_SPAN_IMG_DETAIL *)detail)->src)));
  else
    write_markup(reader, type == MD_SPAN_EM       ? "<i>"
                         : type == MD_SPAN_STRONG ? "<b>"
                                                  : "<span face=\"monospace\" size=\"90%\">");
  return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data) {
  Reader *reader = data;
  if (type == MD_SPAN_A)
    write_markup(reader, reader->is_linking ? "</a>" : "");
  else if (type == MD_SPAN_IMG)
    end_block(reader);
  else
    write_markup(reader, type == MD_SPAN_EM ? "</i>" : type == MD_SPAN_STRONG ? "</b>" : "</span>");
  return 0;
}

static int read_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data) {
  Reader *reader = data;
  if (type == MD_TEXT_HTML)
    return 0;
  g_autofree char *plain = type == MD_TEXT_SOFTBR ? g_strdup(" ") : g_strndup(text, size);
  g_autofree char *markup = g_markup_escape_text(plain, -1);
  write_markup(reader, markup);
  g_string_append(reader->block->words, plain);
  return 0;
}

static void clear_block(gpointer data) {
  JwPageBlock *block = data;
  g_free(block->mark);
  g_ptr_array_unref(block->cells);
  g_string_free(block->words, TRUE);
}

JwManualPage *jw_page_read(const char *name, GBytes *markdown) {
  static const MD_PARSER parser = {0,          MD_FLAG_TABLES, enter_block, leave_block,
                                   enter_span, leave_span,     read_text};
  JwManualPage *page = g_new(JwManualPage, 1);
  *page = (JwManualPage){g_strdup(name), jw_array_new(sizeof(JwPageBlock), clear_block),
                         g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GString) markup = g_string_new(NULL);
  g_autoptr(GArray) lists = jw_array_new(sizeof(int), NULL);
  Reader reader = {page, NULL, markup, lists};
  md_parse(g_bytes_get_data(markdown, NULL), (MD_SIZE)g_bytes_get_size(markdown), &parser, &reader);
  g_free(reader.bullet);
  return page;
}

void jw_page_free(JwManualPage *page) {
  g_free(page->name);
  g_array_unref(page->blocks);
  g_ptr_array_unref(page->targets);
  g_free(page);
}

const char *jw_page_title(const JwManualPage *page) {
  JW_EACH (const JwPageBlock, block, page->blocks)
    if (block->kind == JW_BLOCK_HEADING)
      return block->words->str;
  return page->name;
}

int jw_page_find(const JwManualPage *page, const char *anchor) {
  for (guint i = 0; i < page->blocks->len; i++)
    if (jw_page_block(page, i)->kind == JW_BLOCK_HEADING &&
        g_strcmp0(jw_page_block(page, i)->mark, anchor) == 0)
      return (int)i;
  return -1;
}
