/* What is saved is what is opened again. */
#include "editor/project/assets.h"
#include "editor/project/check.h"
#include "editor/project/pixels/palette.h"
#include "editor/project/reader.h"
#include "editor/project/room.h"
#include "editor/project/value-text.h"
#include "editor/project/writer.h"
#include "nodes/compiler/edit.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"
#include "tests/support/random_edit.h"
#include "tests/support/sketch.h"

static void expect_same_text(const char *text, const char *opened) {
  /* XML has no way to hold these two. */
  g_autoptr(GString) fit = g_string_new(text);
  g_string_replace(fit, "\x01", "\uFFFD", 0);
  g_string_replace(fit, "\uFFFE", "\uFFFD", 0);
  g_assert_cmpstr(text ? fit->str : NULL, ==, opened);
}

/* The structs are compared by hand, as equal texts would not show what the writer leaves out. */
static void expect_same_variables(const GArray *a, const GArray *b) {
  g_assert_cmpuint(a->len, ==, b->len);
  const JwVariable *other = (const JwVariable *)(void *)b->data;
  JW_EACH (const JwVariable, variable, a) {
    g_assert_cmpstr(variable->name, ==, other->name);
    g_assert_true(variable->type == other->type && variable->names == other->names);
    g_assert_cmpint(variable->value, ==, other->value);
    expect_same_text(variable->text, other->text);
    g_assert_true(variable->is_stored == other->is_stored && variable->is_field == other->is_field);
    g_assert_cmpstr(variable->help, ==, other->help);
    g_assert_cmpstr(variable->unit, ==, other->unit);
    other++;
  }
}

/* The file does not give these a type, so one whose variable has gone comes back as a text. */
static void expect_same_values(const GArray *a, const GArray *b) {
  g_assert_cmpuint(a->len, ==, b->len);
  const JwVariable *other = (const JwVariable *)(void *)b->data;
  JW_EACH (const JwVariable, value, a) {
    g_assert_cmpstr(value->name, ==, other->name);
    g_autofree char *text = jw_variable_text(value), *other_text = jw_variable_text(other++);
    expect_same_text(text, other_text);
  }
}

/* NOLINTNEXTLINE(misc-no-recursion): parts nest no deeper than their forms do. */
static void expect_same_part(const JwPart *a, const JwPart *b) {
  g_assert_true(a->form == b->form && a->children->len == b->children->len);
  g_assert_cmpstr(a->name, ==, b->name);
  g_assert_cmpstr(a->data ? a->data->base64 : NULL, ==, b->data ? b->data->base64 : NULL);
  for (guint i = 0; i < a->form->setting_count; i++)
    expect_same_text(a->texts[i], b->texts[i]);
  for (guint i = 0; i < a->children->len; i++)
    expect_same_part(a->children->pdata[i], b->children->pdata[i]);
}

static bool has_wire(const JwGraph *graph, const JwWire *wanted) {
  JW_EACH (const JwWire, wire, graph->wires)
    if (jw_pin_equal(wire->from, wanted->from) && jw_pin_equal(wire->to, wanted->to))
      return true;
  return false;
}

static void expect_same_logic(const JwGraph *a, const JwGraph *b) {
  expect_same_variables(a->variables, b->variables);
  g_assert_cmpuint(a->nodes->len, ==, b->nodes->len);
  JW_EACH (const JwNode, node, a->nodes) {
    const JwNode *other = jw_graph_node(b, node->id);
    g_assert_true(node->type_name == other->type_name && node->x == other->x &&
                  node->y == other->y);
    g_assert_cmpuint(node->attributes->len, ==, other->attributes->len);
    JW_EACH (const JwAttribute, attribute, node->attributes)
      expect_same_text(attribute->text, jw_node_get(other, attribute->name));
  }
  g_assert_cmpuint(a->wires->len, ==, b->wires->len);
  JW_EACH (const JwWire, wire, a->wires)
    g_assert_true(has_wire(b, wire));
}

static void expect_same_room(const JwProject *game, const JwRoom *a, const JwProject *other_game,
                             const JwRoom *b) {
  g_assert_true(a->columns == b->columns && a->rows == b->rows);
  g_assert_cmpuint(a->layers->len, ==, b->layers->len);
  for (guint i = 0; i < a->layers->len; i++) {
    const JwLayer *layer = jw_room_layer(a, i), *other = jw_room_layer(b, i);
    g_assert_cmpstr(layer->name, ==, other->name);
    g_assert_true(layer->solid == other->solid && jw_layer_same_cells(layer, other));
    expect_same_part(layer->part, other->part);
  }
  g_assert_cmpuint(a->objects->len, ==, b->objects->len);
  for (guint i = 0; i < a->objects->len; i++) {
    const JwPlacedObject *object = object_at(a, i), *other = object_at(b, i);
    g_assert_cmpstr(object->name, ==, other->name);
    g_assert_cmpstr(jw_project_asset(game, object->type)->name, ==,
                    jw_project_asset(other_game, other->type)->name);
    g_assert_true(object->x == other->x && object->y == other->y);
    g_assert_true(object->collides_with_tiles == other->collides_with_tiles);
    expect_same_values(object->values, other->values);
    expect_same_part(object->part, other->part);
  }
}

static void expect_same_asset(const JwProject *game, const JwAsset *a, const JwProject *other_game,
                              const JwAsset *b) {
  g_assert_cmpstr(a->name, ==, b->name);
  g_assert_cmphex(a->colour, ==, b->colour);
  g_assert_cmpstr(a->picture ? a->picture->base64 : NULL, ==,
                  b->picture ? b->picture->base64 : NULL);
  g_assert_cmpstr(a->help, ==, b->help);
  if (a->part)
    expect_same_part(a->part, b->part);
  if (a->logic)
    expect_same_logic(a->logic, b->logic);
  if (a->kind == JW_ASSET_TILE) {
    g_assert_cmpint(((const JwTile *)a)->number, ==, ((const JwTile *)b)->number);
    g_assert_cmpuint(((const JwTile *)a)->faces, ==, ((const JwTile *)b)->faces);
  } else if (a->kind == JW_ASSET_TYPE) {
    const JwObjectType *type = (const JwObjectType *)a, *other = (const JwObjectType *)b;
    JwBox box = jw_type_hitbox(game, type), other_box = jw_type_hitbox(other_game, other);
    g_assert_cmpmem(&box, sizeof box, &other_box, sizeof other_box);
    g_assert_cmpuint(type->uses->len, ==, other->uses->len);
    const JwAttachment *other_use = (const JwAttachment *)(void *)other->uses->data;
    JW_EACH (const JwAttachment, use, type->uses) {
      g_assert_cmpstr(use->behaviour, ==, other_use->behaviour);
      expect_same_values(use->values, other_use++->values);
    }
  } else if (jw_asset_form(a->kind)->has_cells) {
    expect_same_room(game, (const JwRoom *)a, other_game, (const JwRoom *)b);
  }
}

static void expect_same_game(const JwProject *a, const JwProject *b) {
  g_assert_cmpstr(a->title, ==, b->title);
  g_assert_true(a->width == b->width && a->height == b->height && a->fps == b->fps);
  g_assert_true(a->tile_size == b->tile_size && a->background == b->background);
  for (int kind = 0; kind < JW_ASSET_KIND_COUNT; kind++) {
    g_assert_cmpuint(a->assets[kind]->len, ==, b->assets[kind]->len);
    for (guint i = 0; i < a->assets[kind]->len; i++)
      expect_same_asset(a, a->assets[kind]->pdata[i], b, b->assets[kind]->pdata[i]);
  }
  expect_same_part(a->map, b->map);
  g_assert_true(a->start == b->start && a->locations->len == b->locations->len);
  const JwLocation *other = &g_array_index(b->locations, JwLocation, 0);
  JW_EACH (const JwLocation, location, a->locations) {
    g_assert_cmpstr(location->name, ==, other->name);
    g_assert_cmpstr(jw_project_asset(a, location->room)->name, ==,
                    jw_project_asset(b, other->room)->name);
    g_assert_true(location->x == other->x && location->y == other->y);
    expect_same_values(location->values, other->values);
    expect_same_part(location->part, other->part);
    other++;
  }
}

static void expect_round_trip(const JwProject *project) {
  g_autofree char *text = saved_text(project);
  g_autoptr(JwProject) opened = game_from(text);
  expect_same_game(project, opened);
  g_autofree char *again = saved_text(opened);
  g_assert_cmpstr(again, ==, text);
}

static const char *const FIXTURES[] = {"formats/format-1.jumpwire",
                                       "formats/format-1-parts.jumpwire",
                                       "formats/format-1-play-throughs.jumpwire"};

static void test_randomly_edited_games(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int game = 0; game < 40; game++) {
    g_autoptr(JwProject) project =
        game % 4 ? game_in_file(FIXTURES[game % 3]) : jw_project_new_game();
    for (int edit = 0; edit < 150; edit++) {
      if (edit % 10 == 0)
        expect_round_trip(project);
      random_edit(project, random, random_in(random, 0, EDIT_KIND_COUNT - 1));
    }
  }
}

static void expect_to_open_whole(const char *path) {
  g_autofree char *text = contents_of(path, NULL);
  g_autoptr(JwProject) project = game_from(text);
  g_autofree char *saved = saved_text(project);
  /* Only the comment goes, and the pictures' lines are wrapped afresh. */
  g_autoptr(GRegex) layout = g_regex_new("<!--.*-->|\\n *", 0, 0, NULL);
  g_autofree char *before = g_regex_replace_literal(layout, text, -1, 0, "", 0, NULL);
  g_autofree char *after = g_regex_replace_literal(layout, saved, -1, 0, "", 0, NULL);
  g_assert_cmpstr(after, ==, before);
}

static void test_the_first_format_opens_whole(void) {
  FOR_EACH_ROW (i, FIXTURES)
    expect_to_open_whole(FIXTURES[i]);
}

static void test_faulty_logic_is_saved_as_it_is(void) {
  g_autoptr(JwProject) project =
      game_of("<object-type name='T'><logic><node id='1' type='teleport' far='very'/>"
              "<node id='2' type='math' a='lots' op='power'/><wire from='2.result' to='9.a'/>"
              "</logic></object-type><room name='R' columns='1' rows='1'/>");
  expect_round_trip(project);
  g_autofree char *text = saved_text(project);
  expect_match(text, "*<node id=\"1\" type=\"teleport\" far=\"very\"/>*a=\"lots\" op=\"power\"*"
                     "<wire from=\"2.result\" to=\"9.a\"/>*");
}

static void test_unreadable_settings_and_values_are_saved_as_they_are(void) {
  g_autoptr(JwProject) project =
      parts_game_with("rate='12'", "rate='fast'", "'0.25'", "'slow'", "'sign' value",
                      "'gone' value", "'Keep out'", "'007'");
  expect_round_trip(project);
  g_autofree char *text = saved_text(project);
  expect_match(text, "*rate=\"fast\"*value=\"slow\"*\"gone\" value=\"007\"*");
}

static void test_one_damaged_picture_costs_nothing_else(void) {
  static const char *const damage[] = {"iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABy", "ゲ&lt;&amp;?"};
  g_autoptr(JwPicture) sound = plain_picture(2, 2, 0xFF0000FF);
  FOR_EACH_ROW (i, damage) {
    g_autofree char *elements = g_strdup_printf(
        "<tile id='1' name='Rock'><picture>%s</picture></tile><tile id='2' name='Sand'>"
        "<picture>%s</picture></tile><room name='R' columns='1' rows='1'/>",
        damage[i], sound->base64);
    g_autoptr(JwProject) project = game_of(elements);
    g_assert_nonnull(jw_picture_pixels(jw_project_find(project, JW_ASSET_TILE, "Sand")->picture));
    g_autoptr(GArray) problems = jw_problems_new();
    jw_project_check(project, problems);
    g_assert_cmpint(only_problem(problems, JW_WARNING, "*“Rock” is damaged*")->place.asset, ==,
                    id_of(project, JW_ASSET_TILE, "Rock"));
    g_autofree char *text = saved_text(project);
    g_assert_nonnull(strstr(text, damage[i]));
    expect_round_trip(project);
  }
}

static void test_the_clipboard_holds_logic_and_nothing_else(void) {
  g_autoptr(JwGraph) graph =
      sketch("速さ=0.5; 1 always skip=2; 2 set-variable variable=速さ; 1.next>2.run");
  g_autofree char *text = jw_write_logic_text(graph);
  g_autoptr(JwGraph) pasted = jw_read_logic_text(text);
  expect_same_logic(graph, pasted);
  static const char *const others[] = {"", "hello", "<game/>", "<logic>", "<logic><node/></logic>"};
  FOR_EACH_ROW (i, others)
    g_assert_null(jw_read_logic_text(others[i]));
}

static void test_an_emptied_palette_stays_empty(void) {
  g_autoptr(JwProject) project = game_of("<room name='Room' columns='1' rows='1'/>");
  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(JwColour));
  jw_project_set_palette(project, none);
  g_autofree char *text = saved_text(project);
  g_autoptr(JwProject) opened = game_from(text);
  g_autoptr(GArray) palette = jw_project_palette(opened);
  g_assert_cmpuint(palette->len, ==, 0);
}

/* NULL if it does not open. */
static char *saved_again(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_auto(JwReading) reading = jw_read_game(bytes);
  return reading.project ? saved_text(reading.project) : NULL;
}

/* Such a list is empty, and a blank attribute may not mean the same. */
static void test_any_attribute_of_only_separators_is_saved_steadily(void) {
  const char *files[] = {"parts", "drawing", "songs", "behaviours"}, *marks[] = {";", ",", "|"};
  g_autoptr(GRegex) attribute = g_regex_new("([a-z-]+)=\"([^\"]*)\"", 0, 0, NULL);
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  FOR_EACH_ROW (file, files) {
    g_autofree char *path = g_strdup_printf("formats/format-1-%s.jumpwire", files[file]);
    g_autoptr(JwProject) project = game_in_file(path);
    g_autofree char *whole = saved_text(project);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(attribute, whole, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
      int start = 0, end = 0;
      g_match_info_fetch_pos(match, 2, &start, &end);
      if (!g_hash_table_add(tried, g_match_info_fetch(match, 1)))
        continue;
      FOR_EACH_ROW (mark, marks) {
        g_autofree char *text = g_strdup_printf("%.*s%s%s", start, whole, marks[mark], whole + end);
        g_autofree char *once = saved_again(text), *twice = once ? saved_again(once) : NULL;
        g_assert_cmpstr(once, ==, twice);
      }
    }
  }
  g_assert_true(g_hash_table_contains(tried, "palette"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("round-trip", randomly_edited_games);
  ADD_TEST("round-trip", the_first_format_opens_whole);
  ADD_TEST("round-trip", faulty_logic_is_saved_as_it_is);
  ADD_TEST("round-trip", unreadable_settings_and_values_are_saved_as_they_are);
  ADD_TEST("round-trip", one_damaged_picture_costs_nothing_else);
  ADD_TEST("round-trip", the_clipboard_holds_logic_and_nothing_else);
  ADD_TEST("round-trip", an_emptied_palette_stays_empty);
  ADD_TEST("round-trip", any_attribute_of_only_separators_is_saved_steadily);
  return g_test_run();
}
