/* A holder's variables, under headings that fold: one for each group, and in a placed object one
 * for each behaviour too. */
#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/map.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/inspector/value-row.h"

/* An object with more behaviours than this starts with them folded. */
enum { MOST_OPEN_BEHAVIOURS = 2 };

typedef struct Section {
  const struct Section *parent;
  char *key;
  const char *behaviour, *group; /* Either may be NULL. With neither, it has no heading. */
  GPtrArray *variables;
  guint changed; /* How many have the holder's own value, counting those in its groups. */
} Section;

typedef struct {
  const Section *section;
  const JwVariable *variable; /* NULL for the heading. */
} Line;

typedef struct {
  JwPanel panel;
  GtkWidget *card, *more, *note;
  const char *note_text, *note_if_empty;
  guint most_rows;
  GHashTable *open; /* From a section's key to a truth. */
  GArray *lines;    /* Only during a refresh. */
} ValueList;

static void free_section(gpointer section) {
  g_free(((Section *)section)->key);
  g_ptr_array_unref(((Section *)section)->variables);
  g_free(section);
}

static Section *section_for(GPtrArray *sections, const Section *parent, const char *behaviour,
                            const char *group) {
  JW_EACH_POINTER (Section, section, sections)
    if (!g_strcmp0(section->behaviour, behaviour) && !g_strcmp0(section->group, group))
      return section;
  Section *section = g_new(Section, 1);
  *section = (Section){parent, g_strjoin("\n", "", behaviour ? behaviour : "", group, NULL),
                       behaviour, group, g_ptr_array_new()};
  g_ptr_array_add(sections, section);
  return section;
}

/* The name of the one that a type has the variable from, or NULL. So may `type` be. */
static const char *behaviour_of(const JwObjectType *type, const char *variable) {
  if (type && strchr(variable, '.') && !jw_variables_find(type->logic->variables, variable))
    JW_EACH (const JwAttachment, use, type->uses)
      if (g_str_has_prefix(variable, use->behaviour) && variable[strlen(use->behaviour)] == '.')
        return use->behaviour;
  return NULL;
}

static void file_under(GPtrArray *sections, const char *behaviour, JwVariable *variable,
                       bool is_changed) {
  Section *section = section_for(sections, NULL, behaviour, NULL);
  section->changed += is_changed;
  if (variable->group) {
    section = section_for(sections, section, behaviour, variable->group);
    section->changed += is_changed;
  }
  g_ptr_array_add(section->variables, variable);
}

static bool is_open(const ValueList *self, const Section *section) {
  return !section || (!section->behaviour && !section->group) ||
         g_hash_table_lookup(self->open, section->key);
}

static void set_open(ValueList *self, const char *key, bool open) {
  g_hash_table_insert(self->open, g_strdup(key), GINT_TO_POINTER(open));
}

static GArray *list_lines(ValueList *self, const GPtrArray *sections, const JwObjectType *type) {
  GArray *lines = jw_array_new(sizeof(Line), NULL);
  JW_EACH_POINTER (const Section, section, sections) {
    if (!g_hash_table_contains(self->open, section->key))
      set_open(self, section->key,
               section->changed ||
                   (!section->group && type && type->uses->len <= MOST_OPEN_BEHAVIOURS));
    if (!is_open(self, section->parent))
      continue;
    if (section->behaviour || section->group)
      g_array_append_vals(lines, &(Line){section}, 1);
    if (is_open(self, section))
      JW_EACH_POINTER (const JwVariable, variable, section->variables)
        g_array_append_vals(lines, &(Line){section, variable}, 1);
  }
  return lines;
}

static void on_heading_clicked(ValueList *self, GtkWidget *button) {
  const char *key = g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "key");
  set_open(self, key, !g_hash_table_lookup(self->open, key));
  self->panel.refresh(self);
}

static GtkWidget *row_new(gpointer data, guint index) {
  ValueList *self = data;
  Line line = g_array_index(self->lines, Line, index);
  if (line.variable)
    return jw_value_row_new(&self->panel, line.variable, line.section->behaviour);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_css_classes(row,
                             (const char *[]){"fold", line.section->group ? "group" : NULL, NULL});
  g_signal_connect_swapped(jw_append(row, jw_fold_button_new()), "clicked",
                           G_CALLBACK(on_heading_clicked), self);
  return row;
}

static void show_heading(const ValueList *self, GtkWidget *row, const Section *section) {
  g_autofree char *summary =
      section->changed ? g_strdup_printf(_("%u changed"), section->changed) : NULL;
  jw_fold_button_show(gtk_widget_get_first_child(row),
                      section->group ? section->group : section->behaviour, summary,
                      is_open(self, section));
}

static void show_lines(ValueList *self, GArray *lines, GHashTable *usual, GHashTable *own) {
  jw_note_show(self->note, lines->len ? self->note_text : self->note_if_empty);
  gtk_widget_set_visible(self->more, lines->len > self->most_rows);
  self->lines = g_array_set_size(lines, MIN(lines->len, self->most_rows));
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  JW_EACH (const Line, line, lines)
    g_ptr_array_add(keys, line->variable ? jw_value_row_key(line->variable)
                                         : g_strdup(line->section->key));
  jw_card_match(self->card, keys, row_new, self);
  self->lines = NULL;
  GtkWidget *row = gtk_widget_get_first_child(self->card);
  JW_EACH (const Line, line, lines) {
    if (line->variable)
      jw_value_row_show(row, g_hash_table_lookup(usual, line->variable->name),
                        g_hash_table_lookup(own, line->variable->name));
    else
      show_heading(self, row, line->section);
    row = gtk_widget_get_next_sibling(row);
  }
}

static void refresh(gpointer panel) {
  ValueList *self = panel;
  if (!jw_panel_has_holder(panel))
    return;
  const JwProject *project = jw_panel_project(self);
  const JwPlacedObject *object = jw_project_locate(project, self->panel.id).object;
  const JwObjectType *type = object ? jw_project_type(project, object->type) : NULL;
  bool is_use = jw_project_use(project, self->panel.id, NULL);
  g_autoptr(GArray) variables = jw_holder_variables(project, self->panel.id);
  const GArray *values = jw_holder_values(project, self->panel.id);
  g_autoptr(GHashTable) usual = jw_variables_index(variables), own = jw_variables_index(values);
  g_autoptr(GPtrArray) sections = g_ptr_array_new_with_free_func(free_section);
  section_for(sections, NULL, NULL, NULL);
  JW_EACH (JwVariable, variable, variables) {
    const char *behaviour = behaviour_of(type, variable->name);
    bool is_changed = g_hash_table_contains(own, variable->name);
    /* A behaviour keeps those of its variables that are not fields to itself. */
    if (variable->is_field || is_changed || (!is_use && !behaviour))
      file_under(sections, behaviour, variable, is_changed);
  }
  /* A value for a variable that is not there shows too, so that it can be removed. */
  JW_EACH (JwVariable, value, values)
    if (!g_hash_table_contains(usual, value->name))
      file_under(sections, NULL, value, true);
  g_autoptr(GArray) lines = list_lines(self, sections, type);
  show_lines(self, lines, usual, own);
}

static void show_more(ValueList *self) {
  self->most_rows += JW_ROWS_AT_A_TIME;
  refresh(self);
}

GtkWidget *jw_value_list_new(JwWorkspace *workspace, int holder, const char *note,
                             const char *note_if_empty) {
  ValueList *self = jw_panel_new(workspace, holder, sizeof *self);
  self->card = jw_append(self->panel.box, jw_card_new());
  gtk_widget_set_overflow(self->card, GTK_OVERFLOW_HIDDEN);
  self->more =
      jw_append(self->panel.box, jw_button_new(_("Show More"), G_CALLBACK(show_more), self));
  self->note = jw_append(self->panel.box, jw_note_new(""));
  gtk_widget_set_margin_bottom(self->note, 8);
  self->note_text = note;
  self->note_if_empty = note_if_empty;
  self->most_rows = JW_ROWS_AT_A_TIME;
  self->open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_object_set_data_full(G_OBJECT(self->panel.box), "open", self->open,
                         (GDestroyNotify)g_hash_table_unref);
  return jw_panel_follow(self, refresh);
}
