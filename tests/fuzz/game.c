/* A game file is refused with its causes, or else saves, and plays unless it has an error. */
#include "editor/drawing/layout.h"
#include "editor/project/reader.h"
#include "editor/project/writer.h"
#include "tests/fuzz/fuzz.h"

static void add_setting(GString *xml, const JwForm *form, const JwSetting *setting,
                        const char *value) {
  g_string_append_printf(xml, "<%s %s='%s'/>", form->element, setting->attribute, value);
}

/* Each setting at both ends of its range, and with each of its choices. */
static void learn_settings(Stock *stock) {
  GString *xml = g_string_new("<settings>");
  for (JwPartKind kind = 0; kind < JW_PART_KIND_COUNT; kind++)
    JW_EACH_SETTING (setting, jw_form(kind)) {
      for (const JwChoice *choice = setting->choices; choice && choice->name; choice++)
        add_setting(xml, jw_form(kind), setting, choice->name);
      for (int end = 0; end < 2; end++) {
        g_autofree char *value =
            jw_setting_is_word(setting)
                ? jw_setting_write(setting, end ? setting->shape.most : setting->shape.least)
                : g_strdup(end ? "b" : "a");
        add_setting(xml, jw_form(kind), setting, value);
      }
    }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(xml, "</settings>"));
  stock_learn_xml(stock, bytes);
}

static void add_encoded(Stock *stock, const char *encoding) {
  g_autofree char *text = g_strdup_printf("<?xml version='1.0' encoding='%s'?>\r\n<!-- Zoë -->"
                                          "<Game><ROOM name='Café' columns='1' rows='1'/></Game>",
                                          encoding);
  gsize size = 0;
  char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
  stock_add(stock, g_bytes_new_take(bytes, size));
}

static void gather(Stock *stock) {
  stock_add_files(stock, "formats", "*.jumpwire");
  stock_add_files(stock, "fuzz/seeds", "*.jumpwire");
  stock_add(stock, tests_file("cases/tutorial.jumpwire"));
  add_encoded(stock, "UTF-16");
  add_encoded(stock, "ISO-8859-1");
  g_autoptr(GPtrArray) worlds = worlds_with_every_node(stock);
  JW_EACH_POINTER (const JwProject, world, worlds)
    stock_add(stock, jw_write_game(world));
  stock_learn_seeds(stock);
  learn_settings(stock);
}

/* A node that works takes several elements at once. */
static void add_any_flow(GString *text, Stock *stock) {
  g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
  g_auto(JwReading) reading = jw_read_game(bytes);
  if (!reading.project || !reading.project->assets[JW_ASSET_TYPE]->len) {
    mutate_xml(text, stock);
    return;
  }
  gsize count = 0;
  while (jw_catalogue_node(count))
    count++;
  add_flow(reading.project, jw_catalogue_node(any_below(stock, count)), stock, true);
  g_autoptr(GBytes) changed = jw_write_game(reading.project);
  g_string_append_len(g_string_truncate(text, 0), g_bytes_get_data(changed, NULL),
                      (gssize)g_bytes_get_size(changed));
}

static void mutate(GString *text, Stock *stock) {
  (any_below(stock, 8) ? mutate_xml : add_any_flow)(text, stock);
}

static bool try_bytes(const guint8 *bytes, gsize size) {
  g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
  g_auto(JwReading) reading = jw_read_game(file);
  JW_EACH (const JwProblem, problem, reading.problems)
    check_message(problem->message);
  g_assert_cmpint(!reading.project, ==, jw_problems_count(reading.problems, JW_BROKEN) > 0);
  if (!reading.project)
    return false;
  jw_layout_project(reading.project);
  return try_project(reading.project);
}

const Harness GAME_HARNESS = {"game", gather, mutate, try_bytes, 300};
