/* The manual: reading Markdown, finding things in it, and that all of it holds together. */
#include "editor/help/manual.h"

#include "editor/help/query.h"
#include "tests/support/expect.h"

static JwManualPage *page_of(const char *markdown) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(markdown, strlen(markdown));
  return jw_page_read("here.md", bytes);
}

/* A line for each block: its kind, level, mark and cells. */
static const char *outline_of(const char *markdown) {
  g_autoptr(JwManualPage) page = page_of(markdown);
  g_autoptr(GString) text = g_string_new(NULL);
  JW_EACH (const JwPageBlock, block, page->blocks) {
    g_string_append_printf(text, "%c%d %s", "HTCPG"[block->kind], block -> level,
                           block -> mark ? block -> mark : "-");
    JW_EACH_POINTER (const char, cell, block->cells)
      g_string_append_printf(text, "|%s", cell);
    g_string_append_c(text, '\n');
  }
  return lasting(text->str);
}

static void test_blocks(void) {
  g_assert_cmpstr(outline_of("<!-- Hidden. -->\n\n# What if?\n\nOne\n*two* & **3 < 4**\n\n"
                             "## What if?\n\n3. a\n   - b\n4. c\n\n```\nx <y>\n```\n\n"
                             "![A cat](images/cat.png)\n\n| p | q |\n|---|---|\n| | r |\n"),
                  ==,
                  "H1 what-if|What if?\n"
                  "T0 -|One <i>two</i> &amp; <b>3 &lt; 4</b>\n"
                  "H2 what-if-1|What if?\n"
                  "T1 3.|a\nT2 •|b\nT1 4.|c\n"
                  "C0 -|x &lt;y&gt;\n"
                  "P0 images/cat.png|A cat\n"
                  "G2 -|p|q||r\n");
}

static void test_links(void) {
  g_assert_cmpstr(outline_of("[a](#b) [c](d.md#e) [f](../g.c) [h](https://example.org/)"), ==,
                  "T0 -|<a href=\"here.md#b\">a</a> <a href=\"d.md#e\">c</a> f "
                  "<a href=\"https://example.org/\">h</a>\n");
}

static const char *in_repository(const char *path) {
  g_autofree char *whole = g_test_build_filename(G_TEST_DIST, "..", path, NULL);
  return lasting(whole);
}

static JwManualPage *page_at(const char *path) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(in_repository(path), FALSE, NULL);
  g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
  return bytes ? jw_page_read(path, bytes) : NULL;
}

/* Paths from the top of the repository. */
static void add_files(GPtrArray *paths, const char *folder, const char *suffix) {
  g_autoptr(GDir) files = g_dir_open(in_repository(folder), 0, NULL);
  for (const char *name; (name = g_dir_read_name(files));)
    if (g_str_has_suffix(name, suffix))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
}

static bool resolves(JwManual *manual, const char *from, const char *target) {
  g_auto(GStrv) parts = g_strsplit(target, "#", 2);
  g_autofree char *folder = g_path_get_dirname(from);
  g_autofree char *path = *parts[0] ? g_build_filename(folder, parts[0], NULL) : g_strdup(from);
  if (!parts[1])
    return g_file_test(in_repository(path), G_FILE_TEST_EXISTS);
  g_autofree char *whole = g_canonicalize_filename(path, "/");
  const JwManualPage *built_in =
      g_str_has_prefix(whole, "/docs/") ? jw_manual_page(manual, whole + 6, NULL) : NULL;
  g_autoptr(JwManualPage) other = built_in ? NULL : page_at(path);
  return (built_in || other) && jw_page_find(built_in ? built_in : other, parts[1]) >= 0;
}

static void test_every_link_and_picture(void) {
  g_autoptr(JwManual) manual = jw_manual_new();
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) faults = g_string_new(NULL);
  g_autoptr(GString) all = g_string_new(NULL);
  add_files(paths, ".", ".md");
  add_files(paths, "docs", ".md");
  add_files(pictures, "docs/images", "");
  JW_EACH_POINTER (const char, path, paths) {
    g_autoptr(JwManualPage) page = page_at(path);
    JW_EACH_POINTER (const char, target, page->targets) {
      g_string_append_printf(all, "%s\n", target);
      if (!strstr(target, "://") && !resolves(manual, path, target))
        g_string_append_printf(faults, "%s leads to no %s. ", path, target);
    }
  }
  JW_EACH_POINTER (const char, path, pictures) {
    enum { MOST_BYTES = 130000 };
    g_autoptr(GBytes) bytes = jw_manual_picture(path);
    if (!bytes || !strstr(all->str, path + strlen("docs/")))
      g_string_append_printf(faults, "No page shows %s. ", path);
    else if (g_bytes_get_size(bytes) > MOST_BYTES)
      g_string_append_printf(faults, "%s is too large. ", path);
  }
  g_assert_cmpstr(faults->str, ==, "");
  g_assert_false(resolves(manual, "README.md", "docs/rules.md#no-such-heading"));
  g_assert_false(resolves(manual, "docs/rules.md", "images/no-such.png"));
}

static void test_index_lists_every_page(void) {
  g_autoptr(JwManual) manual = jw_manual_new();
  g_autoptr(GArray) contents = jw_manual_contents(manual);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  add_files(paths, "docs", ".md");
  JW_EACH_POINTER (const char, path, paths) {
    int times = 0;
    JW_EACH (const JwManualEntry, entry, contents)
      times += g_str_equal(entry->address, path + strlen("docs/"));
    if (times != 1)
      g_test_fail_printf("docs/README.md lists %s %d times", path, times);
  }
}

static void test_where_the_editor_leads(void) {
  g_autoptr(JwManual) manual = jw_manual_new();
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GRegex) address = g_regex_new("\"([a-z-]+\\.md(#[a-z-]+)?)\"", 0, 0, NULL);
  add_files(paths, "editor/ui/help", ".c");
  int count = 0;
  JW_EACH_POINTER (const char, path, paths) {
    g_autofree char *code = NULL;
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_file_get_contents(in_repository(path), &code, NULL, NULL));
    for (g_regex_match(address, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
      g_autofree char *target = g_match_info_fetch(match, 1);
      if (!resolves(manual, "docs/README.md", target))
        g_test_fail_printf("%s leads to no %s", path, target);
    }
  }
  g_assert_cmpint(count, >, 0);
}

static const char *best_for(JwManual *manual, const char *words) {
  g_autoptr(GArray) found = jw_manual_search(manual, words);
  g_assert_cmpuint(found->len, <=, JW_MOST_SECTIONS_FOUND);
  return found->len ? lasting(g_array_index(found, JwManualEntry, 0).address) : NULL;
}

static void test_search(void) {
  g_autoptr(JwManual) manual = jw_manual_new();
  g_assert_cmpstr(best_for(manual, "Recovery drafts"), ==, "editor.md#saving");
  g_assert_cmpstr(best_for(manual, "how do I rebind?"), ==, "input.md#rebinding");
  g_assert_nonnull(best_for(manual, "the"));
  g_assert_null(best_for(manual, "recovery marmalade"));
  g_assert_null(best_for(manual, " ?! "));
}

static void test_stems(void) {
  static const char *const alike[] = {
      "jump Jumps jumping JUMPED", "enemy enemies", "hop hopping hops", "move moving moved moves",
      "pass passes passed",        "fly flying",    "box boxes",        "key keys",
      "fall falling falls",        "score scoring", "speed speeds"};
  for (size_t i = 0; i < G_N_ELEMENTS(alike); i++) {
    g_auto(GStrv) stems = jw_stems_of(alike[i]);
    for (char **stem = stems + 1; *stem; stem++)
      g_assert_cmpstr(*stem, ==, stems[0]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("manual", blocks);
  ADD_TEST("manual", links);
  ADD_TEST("manual", search);
  ADD_TEST("manual", stems);
  ADD_TEST("manual", every_link_and_picture);
  ADD_TEST("manual", index_lists_every_page);
  ADD_TEST("manual", where_the_editor_leads);
  return g_test_run();
}
