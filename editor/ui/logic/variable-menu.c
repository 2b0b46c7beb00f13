#include "editor/ui/logic/variable-menu.h"

#include "editor/project/names.h"
#include "editor/project/scope.h"
#include "editor/project/value-text.h"
#include "editor/project/variables.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/logic/pick-list.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/window/find-panel.h"
#include "nodes/compiler/edit.h"

/* Each popover has its own, which goes with it. */
typedef struct {
  JwVariableRef ref;
  GtkWidget *row;
  GdkRectangle at;
} Menu;

static const JwAsset *owner_of(const JwVariableRef *ref) {
  return jw_project_asset(jw_workspace_project(ref->workspace), ref->owner);
}

const JwVariable *jw_variable_ref_get(const JwVariableRef *ref) {
  const JwAsset *owner = owner_of(ref);
  return owner ? jw_variables_find(owner->logic->variables, ref->name) : NULL;
}

static JwVariable *edit(const JwVariableRef *ref) {
  JwAsset *owner = jw_project_edit_asset(jw_workspace_edit(ref->workspace), ref->owner);
  return jw_variables_find(owner->logic->variables, ref->name);
}

char *jw_variable_ref_set_start(const JwVariableRef *ref, const char *text) {
  if (!jw_variable_ref_get(ref))
    return NULL;
  return jw_workspace_commit_unless(ref->workspace, _("Change Starting Value"),
                                    jw_variable_set_text(edit(ref), text));
}

static Menu *menu_new(const JwVariableRef *ref, GtkWidget *row) {
  Menu *menu = g_new(Menu, 1);
  *menu = (Menu){*ref, g_object_ref(row)};
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(row, GTK_WIDGET(ref->canvas), &bounds))
    menu->at = (GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                              (int)bounds.size.height};
  return menu;
}

static void menu_free(gpointer menu) {
  g_object_unref(((Menu *)menu)->row);
  g_free(menu);
}

/* It outlives the row if it deletes the variable, so it hangs from the canvas. */
static void pop_up(Menu *menu, GtkWidget *popover) {
  g_object_set_data_full(G_OBJECT(popover), "menu", menu, menu_free);
  jw_popup(popover, menu->ref.canvas, &menu->at);
}

static void on_start_picked(gpointer data, int index, const char *name) {
  const Menu *menu = data;
  jw_toast_refusal(menu->ref.canvas, jw_variable_ref_set_start(&menu->ref, name));
}

static void add_choices(GtkWidget *list, const JwVariable *variable) {
  g_auto(GStrv) choices = g_strsplit(variable->choices, "|", -1);
  for (char **choice = choices; *choice; choice++)
    jw_pick_list_add(list, *choice, *choice, g_strcmp0(*choice, variable->text) == 0);
}

static void add_names(GtkWidget *list, const JwVariableRef *ref) {
  const JwVariable *variable = jw_variable_ref_get(ref);
  JwNames kind = jw_variable_names(variable);
  g_autoptr(JwProjectScope) scope = jw_project_scope_new(jw_workspace_project(ref->workspace));
  const GPtrArray *names = jw_project_scope_names(scope, kind);
  if (kind >= JW_NAMES_FIRST_MADE_UP)
    jw_pick_list_allow_typing(list, _("Search, or type a new name"));
  jw_pick_list_add(list, _("(none)"), "", !variable->text);
  JW_EACH_POINTER (const char, name, names)
    jw_pick_list_add(list, name, name, g_strcmp0(name, variable->text) == 0);
}

void jw_variable_show_starts(const JwVariableRef *ref, GtkWidget *row) {
  Menu *menu = menu_new(ref, row);
  GtkWidget *list = jw_pick_list_new(on_start_picked, menu);
  if (jw_variable_ref_get(ref)->choices)
    add_choices(list, jw_variable_ref_get(ref));
  else
    add_names(list, ref);
  pop_up(menu, list);
}

static void on_type_picked(gpointer data, int index, const char *unused) {
  const JwVariableRef *ref = &((Menu *)data)->ref;
  if (!jw_variable_ref_get(ref))
    return;
  jw_project_set_variable_type(jw_workspace_edit(ref->workspace), ref->owner, ref->name,
                               (JwValueType)JW_VARIABLE_TYPES[index].value);
  jw_workspace_commit(ref->workspace, _("Change Type"));
}

static void on_names_picked(gpointer data, int index, const char *kind) {
  const JwVariableRef *ref = &((Menu *)data)->ref;
  if (!jw_variable_ref_get(ref))
    return;
  jw_set_text(&edit(ref)->choices, NULL);
  edit(ref)->names = kind ? (JwNames)jw_keyword_find(JW_NAME_KINDS, kind)->value : JW_NAMES_NOTHING;
  jw_workspace_commit(ref->workspace, _("Change Variable"));
}

static void add_keywords(GtkWidget *list, const JwKeyword *keywords, int current) {
  for (; keywords->name; keywords++)
    jw_pick_list_add(list, _(keywords->label), keywords->name, keywords->value == current);
}

static void show_types(const Menu *from) {
  Menu *menu = menu_new(&from->ref, from->row);
  GtkWidget *list = jw_pick_list_new(on_type_picked, menu);
  add_keywords(list, JW_VARIABLE_TYPES, (int)jw_variable_ref_get(&menu->ref)->type);
  pop_up(menu, list);
}

static void show_name_kinds(const Menu *from) {
  Menu *menu = menu_new(&from->ref, from->row);
  JwNames names = jw_variable_ref_get(&menu->ref)->names;
  GtkWidget *list = jw_pick_list_new(on_names_picked, menu);
  jw_pick_list_add(list, _("(any text)"), NULL, !names);
  add_keywords(list, JW_NAME_KINDS, (int)names);
  pop_up(menu, list);
}

/* What a field is shown with. */
static const struct {
  const char *label, *example;
  size_t offset;
} WORDS_OF_FIELD[] = {
    {N_("Label"), N_("Walking speed"), offsetof(JwVariable, label)},
    {N_("Help"), N_("How fast it walks."), offsetof(JwVariable, help)},
    {N_("Unit"), N_("pixels a frame"), offsetof(JwVariable, unit)},
    {N_("Group"), N_("A heading to fold it under"), offsetof(JwVariable, group)},
    {N_("Choices"), N_("slow|fast"), offsetof(JwVariable, choices)},
};

static void show_words_at(GtkWidget *entry, const JwVariable *variable, size_t offset) {
  const char *words = G_STRUCT_MEMBER(char *, variable, offset);
  jw_entry_show(entry, words ? words : "");
}

static char *apply_words(gpointer data, const char *text, GtkWidget *entry) {
  const JwVariableRef *ref = &((Menu *)data)->ref;
  if (!jw_variable_ref_get(ref))
    return NULL;
  g_autofree char *words = jw_name_clean(text);
  size_t offset = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(entry), "offset"));
  if (offset == offsetof(JwVariable, choices))
    jw_project_set_variable_choices(jw_workspace_edit(ref->workspace), ref->owner, ref->name,
                                    words);
  else
    jw_set_text(G_STRUCT_MEMBER_P(edit(ref), offset), *words ? words : NULL);
  jw_workspace_commit(ref->workspace, _("Change Variable"));
  show_words_at(entry, jw_variable_ref_get(ref), offset);
  return NULL;
}

static void show_words(const Menu *from) {
  Menu *menu = menu_new(&from->ref, from->row);
  const JwVariable *variable = jw_variable_ref_get(&menu->ref);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  for (size_t i = 0; i < G_N_ELEMENTS(WORDS_OF_FIELD); i++) {
    size_t offset = WORDS_OF_FIELD[i].offset;
    if (offset == offsetof(JwVariable, choices) && variable->type != JW_VALUE_TEXT)
      continue;
    jw_append(box, jw_label_new(_(WORDS_OF_FIELD[i].label), "heading"));
    GtkWidget *entry = jw_append(box, jw_entry_new(_(WORDS_OF_FIELD[i].label), apply_words, menu));
    g_object_set(entry, "width-chars", 30, "placeholder-text", _(WORDS_OF_FIELD[i].example), NULL);
    g_object_set_data(G_OBJECT(entry), "offset", GSIZE_TO_POINTER(offset));
    show_words_at(entry, variable, offset);
  }
  pop_up(menu, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
}

static void toggle_stored(const Menu *menu) {
  JwVariable *variable = edit(&menu->ref);
  variable->is_stored = !variable->is_stored;
  jw_workspace_commit(menu->ref.workspace, _("Change Variable"));
}

static void toggle_field(const Menu *menu) {
  JwVariable *variable = edit(&menu->ref);
  variable->is_field = !variable->is_field;
  jw_workspace_commit(menu->ref.workspace, _("Change Variable"));
}

static void rename_variable(const Menu *menu) {
  gtk_widget_activate_action(menu->row, "variable.rename", NULL);
}

static guint count_uses(const JwVariableRef *ref) {
  g_autoptr(GPtrArray) viewers =
      jw_project_variable_viewers(jw_workspace_project(ref->workspace), owner_of(ref), ref->name);
  guint uses = 0;
  JW_EACH_POINTER (const JwAsset, viewer, viewers)
    JW_EACH (const JwNode, node, viewer->logic->nodes)
      uses += jw_node_uses_variable(node, ref->name);
  return uses;
}

static void delete_variable(const Menu *menu) {
  const JwVariableRef *ref = &menu->ref;
  guint uses = count_uses(ref);
  if (uses)
    jw_toast_refusal(
        ref->canvas,
        g_strdup_printf(ngettext("%u node still uses “%s”, and shows in Problems. Undo brings "
                                 "the variable back.",
                                 "%u nodes still use “%s”, and show in Problems. Undo brings "
                                 "the variable back.",
                                 uses),
                        uses, ref->name));
  jw_project_remove_variable(jw_workspace_edit(ref->workspace), ref->owner, ref->name);
  jw_workspace_commit(ref->workspace, _("Delete Variable"));
}

static void find_uses(const Menu *menu) {
  jw_find_uses(menu->ref.canvas, (JwSought){JW_SOUGHT_VARIABLE, menu->ref.owner, menu->ref.name});
}

typedef enum { TYPE, NAMES, STORED, FIELD, WORDS, USES, RENAME, DELETE, ITEM_COUNT } Item;

static const struct {
  const char *label;
  void (*run)(const Menu *menu);
} ITEMS[ITEM_COUNT] = {
    [TYPE] = {N_("Change Type…"), show_types},
    [NAMES] = {N_("Is the Name Of…"), show_name_kinds},
    [STORED] = {N_("Stored from Play to Play"), toggle_stored},
    [FIELD] = {N_("Field That Each Object Can Set"), toggle_field},
    [WORDS] = {N_("Label, Help and Unit…"), show_words},
    [USES] = {N_("Find Uses"), find_uses},
    [RENAME] = {N_("Rename"), rename_variable},
    [DELETE] = {N_("Delete"), delete_variable},
};

/* The rows that add a node come first, and have no value. */
static void on_item_picked(gpointer data, int index, const char *label) {
  const Menu *menu = data;
  const JwVariable *variable = jw_variable_ref_get(&menu->ref);
  if (!variable)
    return;
  g_autoptr(GArray) offers = jw_offers_using(variable);
  if (!label && index < (int)offers->len)
    jw_canvas_add(menu->ref.canvas, &(JwSuggestion){g_array_index(offers, JwOffer, index)});
  for (Item item = 0; item < ITEM_COUNT; item++)
    if (g_strcmp0(label, ITEMS[item].label) == 0)
      ITEMS[item].run(menu);
}

static void add_item(GtkWidget *list, Item item, bool is_ticked) {
  jw_pick_list_add(list, _(ITEMS[item].label), ITEMS[item].label, is_ticked);
}

void jw_variable_show_menu(const JwVariableRef *ref, GtkWidget *row) {
  const JwVariable *variable = jw_variable_ref_get(ref);
  JwAssetKind kind = owner_of(ref)->kind;
  Menu *menu = menu_new(ref, row);
  GtkWidget *list = jw_pick_list_new(on_item_picked, menu);
  g_autoptr(GArray) offers = jw_offers_using(variable);
  JW_EACH (const JwOffer, offer, offers) {
    g_autofree char *label = g_strdup_printf(_("Add a %s Node"), _(offer->type->label));
    jw_pick_list_add(list, label, NULL, false);
  }
  add_item(list, TYPE, false);
  if (jw_item_type(variable->type) == JW_VALUE_TEXT)
    add_item(list, NAMES, false);
  if (kind == JW_ASSET_GAME)
    add_item(list, STORED, variable->is_stored);
  if (kind == JW_ASSET_BEHAVIOUR) {
    add_item(list, FIELD, variable->is_field);
    add_item(list, WORDS, false);
  }
  add_item(list, USES, false);
  add_item(list, RENAME, false);
  add_item(list, DELETE, false);
  pop_up(menu, list);
}
