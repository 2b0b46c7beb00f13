#include "editor/help/manual.h"

#include <gio/gio.h>

#include "editor/help/query.h"
#include "nodes/compiler/problems.h"

/* Made by data/embed.sh. */
GResource *jw_manual_get_resource(void);
GResource *jw_manual_pictures_get_resource(void);

/* A heading and all up to the next one. */
typedef struct {
  const JwManualPage *page;
  const JwPageBlock *heading;
  GStrv heading_stems;
  GString *text; /* In small letters. */
  int group;     /* Its page's, in the contents. */
  int score;
} Section;

struct JwManual {
  GHashTable *pages; /* By name, as they are read. */
  GArray *sections;  /* NULL until the first search. */
};

JwManual *jw_manual_new(void) {
  JwManual *manual = g_new0(JwManual, 1);
  manual->pages =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)jw_page_free);
  return manual;
}

void jw_manual_free(JwManual *manual) {
  g_clear_pointer(&manual->sections, g_array_unref);
  g_hash_table_unref(manual->pages);
  g_free(manual);
}

const JwManualPage *jw_manual_page(JwManual *manual, const char *address, int *block) {
  g_autofree char *name = g_strndup(address, strcspn(address, "#"));
  JwManualPage *page = g_hash_table_lookup(manual->pages, name);
  if (!page) {
    g_autofree char *path = g_strconcat("/manual/", name, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(jw_manual_get_resource(), path, 0, NULL);
    if (!bytes)
      return NULL;
    page = jw_page_read(name, bytes);
    g_hash_table_insert(manual->pages, page->name, page);
  }
  if (block)
    *block = strchr(address, '#') ? jw_page_find(page, strchr(address, '#') + 1) : 0;
  return page;
}

GBytes *jw_manual_picture(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *resource = g_strconcat("/manual_pictures/", name, NULL);
  return g_resource_lookup_data(jw_manual_pictures_get_resource(), resource, 0, NULL);
}

static void clear_entry(gpointer entry) {
  g_free(((JwManualEntry *)entry)->address);
  g_free(((JwManualEntry *)entry)->title);
}

static void add_entry(GArray *entries, const JwManualPage *page, const JwPageBlock *heading,
                      const char *group) {
  JwManualEntry entry = {
      g_strconcat(page->name, heading ? "#" : NULL, heading ? heading->mark : NULL, NULL),
      g_strdup(heading ? heading->words->str : jw_page_title(page)), group};
  g_array_append_val(entries, entry);
}

static const JwManualPage *linked_from(JwManual *manual, const char *markup) {
  g_auto(GStrv) parts = g_strsplit(markup, "\"", 3);
  return g_str_has_prefix(markup, "<a href=") ? jw_manual_page(manual, parts[1], NULL) : NULL;
}

GArray *jw_manual_contents(JwManual *manual) {
  GArray *entries = jw_array_new(sizeof(JwManualEntry), clear_entry);
  const JwManualPage *index = jw_manual_page(manual, JW_MANUAL_INDEX, NULL);
  const char *group = NULL;
  add_entry(entries, index, NULL, NULL);
  JW_EACH (const JwPageBlock, block, index->blocks) {
    if (block->kind == JW_BLOCK_HEADING)
      group = block->words->str;
    for (guint i = 0; block->kind == JW_BLOCK_TABLE && i < block->cells->len;
         i += (guint)block->level) {
      const JwManualPage *page = linked_from(manual, block->cells->pdata[i]);
      if (page)
        add_entry(entries, page, NULL, group);
    }
  }
  return entries;
}

static void clear_section(gpointer section) {
  g_strfreev(((Section *)section)->heading_stems);
  g_string_free(((Section *)section)->text, TRUE);
}

static void add_sections(GArray *sections, const JwManualPage *page, int group) {
  GString *text = NULL;
  JW_EACH (const JwPageBlock, block, page->blocks) {
    if (block->kind == JW_BLOCK_HEADING) {
      text = g_string_new(NULL);
      Section section = {page, block, jw_stems_of(block->words->str), text, group};
      g_array_append_val(sections, section);
    }
    g_autofree char *small = g_utf8_casefold(block->words->str, -1);
    if (text)
      g_string_append(g_string_append_c(text, ' '), small);
  }
}

static GArray *sections_of(JwManual *manual) {
  if (manual->sections)
    return manual->sections;
  manual->sections = jw_array_new(sizeof(Section), clear_section);
  g_autoptr(GArray) contents = jw_manual_contents(manual);
  int group = 0;
  for (guint i = 1; i < contents->len; i++) {
    const JwManualEntry *entry = &g_array_index(contents, JwManualEntry, i);
    group += entry->group != entry[-1].group;
    add_sections(manual->sections, jw_manual_page(manual, entry->address, NULL), group);
  }
  return manual->sections;
}

/* How many words start with it. The text starts with a space. */
static int count_words(const GString *text, const char *stem) {
  int count = 0;
  for (const char *at = text->str + 1; (at = strstr(at, stem)); at++)
    count += !g_ascii_isalnum(at[-1]);
  return count;
}

/* A word in a heading counts most. Among equals, the pages for beginners come first. */
static int score_of(const Section *section, GStrv stems) {
  enum { IN_HEADING = 40, MOST_COUNTED = 6, EACH_GROUP = 4, LEAST = 1000 };
  int score = LEAST - EACH_GROUP * section->group;
  for (char **stem = stems; *stem; stem++) {
    int count = count_words(section->text, *stem);
    if (!count)
      return 0;
    score += MIN(count, MOST_COUNTED) +
             IN_HEADING * g_strv_contains((const char *const *)section->heading_stems, *stem);
  }
  return score;
}

static int by_score(gconstpointer a, gconstpointer b) {
  return jw_compare(((const Section *)b)->score, ((const Section *)a)->score);
}

GArray *jw_manual_search(JwManual *manual, const char *words) {
  GArray *entries = jw_array_new(sizeof(JwManualEntry), clear_entry);
  g_auto(GStrv) stems = jw_query_stems(words);
  g_autoptr(GArray) found = jw_array_new(sizeof(Section), NULL);
  const GArray *sections = sections_of(manual);
  JW_EACH (Section, section, sections)
    if (*stems && (section->score = score_of(section, stems)))
      g_array_append_vals(found, section, 1);
  g_array_sort(found, by_score);
  JW_EACH (const Section, section, found)
    if (entries->len < JW_MOST_SECTIONS_FOUND)
      add_entry(entries, section->page, section->heading, jw_page_title(section->page));
  return entries;
}
