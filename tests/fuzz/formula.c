/* A formula has a fault, or else compiles and plays. Renaming in it changes only that name. */
#include "nodes/compiler/reuse/formula.h"

#include "editor/project/reader.h"
#include "tests/fuzz/fuzz.h"

#define GAME                                                                                   \
  "<game width='8' height='8'><object-type name='a'><logic>"                                   \
  "<variable name='a' value='-3.5'/><variable name='top speed' value='1000000000000'/>"        \
  "<node id='1' type='always'/><node id='2' type='set-variable' variable='a'/>"                \
  "<node id='3' type='formula'/><wire from='1.next' to='2.run'/>"                              \
  "<wire from='3.result' to='2.value'/></logic></object-type>"                                 \
  "<room name='b' columns='1' rows='1'><object name='a' type='a' x='2' y='-0.000001'/></room>" \
  "</game>"

static void gather(Stock *stock) {
  static const char *const VALUES[] = {"a", "x", "2.5", "top speed"};
  const JwOperation *operation;
  for (size_t i = 0; (operation = jw_operation_at(i)); i++)
    for (const char *const *spelling = operation->spellings; *spelling; spelling++) {
      int count = jw_operation_input_count(operation);
      bool is_function = operation->binding == JW_BINDS_AS_FUNCTION;
      g_autoptr(GString) text = g_string_new(!is_function && count == 2 ? "y " : "");
      g_string_append_printf(text, "%s(", *spelling);
      for (int j = 0; j < (is_function ? count : 1); j++)
        g_string_append_printf(text, "%s%s", j ? ", " : "", VALUES[j]);
      stock_add_text(stock, g_string_append(text, ")")->str);
    }
  stock_add_text(stock, "min(1,5; 'top speed'; «a») × （２ + [yes]) - “a” / 「x」 + \"a\"");
}

/* Whole seeds keep it a formula, where most pieces of one would not. */
static void mutate(GString *text, Stock *stock) {
  g_autoptr(GString) other = any_seed(stock);
  const char *value = strpbrk(text->str + any_below(stock, text->len), "axy0123456789");
  if (!value || any_below(stock, 3)) {
    mutate_text(text, stock);
    return;
  }
  gssize at = value - text->str;
  g_string_insert(g_string_erase(text, at, 1), at, other->str);
}

static void check_renaming(const char *text, const JwFormula *formula) {
  const char *name = formula->names->pdata[0], *new_name = "a \"new\" name, or 2";
  g_autofree char *changed = jw_formula_rename(text, name, new_name);
  if (g_utf8_strlen(changed, -1) > JW_LONGEST_FORMULA)
    return;
  g_autoptr(JwFormula) renamed = jw_formula_read(changed);
  g_assert_cmpstr(renamed->fault, ==, NULL);
  g_assert_cmpstr(renamed->names->pdata[0], ==, new_name);
  g_assert_cmpuint(renamed->steps->len, ==, formula->steps->len);
  for (guint i = 0; i < formula->steps->len; i++) {
    const JwStep *was = &g_array_index(formula->steps, JwStep, i);
    const JwStep *is = &g_array_index(renamed->steps, JwStep, i);
    g_assert_true(is->operation == was->operation && is->name == was->name &&
                  is->number == was->number);
  }
}

static JwProject *game_with(const char *formula) {
  static JwReading plain;
  if (!plain.project) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(GAME, strlen(GAME));
    plain = jw_read_game(bytes);
  }
  JwProject *project = jw_project_copy(plain.project);
  const JwAsset *type = project->assets[JW_ASSET_TYPE]->pdata[0];
  jw_node_set(jw_graph_node(jw_project_edit_asset(project, type->id)->logic, 3), "formula",
              formula);
  return project;
}

static bool try_bytes(const guint8 *bytes, gsize size) {
  g_autofree char *typed = g_strndup(size ? (const char *)bytes : "", size);
  g_autofree char *text = g_utf8_make_valid(typed, -1);
  g_autoptr(JwFormula) formula = jw_formula_read(typed);
  if (formula->fault) {
    check_message(formula->fault);
    g_assert_true(0 <= formula->fault_start && formula->fault_start <= formula->fault_end &&
                  formula->fault_end <= g_utf8_strlen(text, -1));
  } else if (formula->names->len) {
    check_renaming(text, formula);
  }
  g_autoptr(JwProject) project = game_with(text);
  g_autoptr(JwPack) pack = checked_pack(project);
  if (!formula->fault && !formula->names->len)
    g_assert_nonnull(pack);
  if (pack)
    try_pack(pack);
  return pack != NULL;
}

const Harness FORMULA_HARNESS = {"formula", gather, mutate, try_bytes, 1000};
