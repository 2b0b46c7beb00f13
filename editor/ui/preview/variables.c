#include "editor/ui/preview/variables.h"

#include "editor/inspect/frame-trace.h"
#include "editor/replay/live-value.h"
#include "editor/ui/preview/value-popover.h"
#include "editor/ui/preview/what-if/views.h"
#include "editor/ui/preview/why/why-button.h"
#include "runtime/core/objects.h"
#include "runtime/core/texts.h"

enum { MOST_VARIABLES = 200, LONGEST_VALUE = 400 };

struct _JwLiveVariables {
  GtkBox parent;
  JwPlayback *playback;
  JwValue owner;
  uint32_t first; /* The slot of the first row. */
  GtkWidget *heading, *list, *more;
  GPtrArray *values;            /* A label for each variable. */
  const JwPackType *shown_type; /* Whose variables those are. */
  char *outline;                /* Their names and types. */
  bool is_stale;                /* Whether `shown_type` may have gone. */
};

G_DEFINE_FINAL_TYPE(JwLiveVariables, jw_live_variables, GTK_TYPE_BOX)

/* The panel is too narrow for "Platformer.jump height", so the behaviour gets a line of its own. */
static GtkWidget *name_label_new(const char *name) {
  GtkWidget *label = jw_label_new(name, NULL);
  const char *dot = strrchr(name, '.');
  if (dot) {
    g_autofree char *behaviour = g_strndup(name, (gsize)(dot - name));
    g_autofree char *markup = g_markup_printf_escaped(
        "<span size='smaller' alpha='65%%'>%s</span>\n%s", behaviour, dot + 1);
    gtk_label_set_markup(GTK_LABEL(label), markup);
  }
  return label;
}

static void append_row(JwLiveVariables *self, const char *name) {
  GtkWidget *label = name_label_new(name), *value = gtk_label_new(NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_label_set_width_chars(GTK_LABEL(label), 8);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_widget_set_tooltip_text(label, name);
  gtk_widget_add_css_class(value, "live-value");
  gtk_label_set_single_line_mode(GTK_LABEL(value), TRUE);
  gtk_label_set_ellipsize(GTK_LABEL(value), PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars(GTK_LABEL(value), 13);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), value);
  gtk_box_append(GTK_BOX(box), jw_why_button_new());
  gtk_box_append(GTK_BOX(box), jw_plot_button_new());
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  jw_set_description(row, _("Press Enter to change it. While paused, Left and Right try "
                            "other numbers."));
  gtk_list_box_append(GTK_LIST_BOX(self->list), row);
  g_ptr_array_add(self->values, value);
}

/* Rows that would be the same stay, and so do the focus and the place in a scrolled panel. */
static void list_variables(JwLiveVariables *self, const JwObject *owner, uint32_t end) {
  const JwGame *game = jw_playback_game(self->playback);
  self->shown_type = owner ? jw_object_type(game, owner) : NULL;
  guint count = owner ? MIN(end, jw_pack_slot_count(self->shown_type)) - self->first : 0;
  self->is_stale = false;
  g_autoptr(GString) outline = g_string_new(NULL);
  for (uint32_t slot = self->first; slot < self->first + count; slot++)
    g_string_append_printf(outline, "%d %s\n", jw_slot_type(game, owner, slot),
                           jw_slot_label(game, owner, slot));
  if (g_strcmp0(outline->str, self->outline) == 0)
    return;
  jw_set_text(&self->outline, outline->str);
  g_ptr_array_set_size(self->values, 0);
  jw_empty_list_box(self->list);
  for (guint i = 0; i < MIN(count, MOST_VARIABLES); i++)
    append_row(self, jw_slot_label(game, owner, self->first + i));
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
  gtk_widget_set_visible(self->more, count > MOST_VARIABLES);
}

static char *words_for(const JwGame *game, JwValue value, JwValueType type) {
  char room[LONGEST_VALUE];
  if (type != (JW_LIST_OF | JW_VALUE_NUMBER) && type != (JW_LIST_OF | JW_VALUE_TRUTH))
    return jw_value_words(value, type, jw_value_text(game, value, type, room, sizeof room).bytes);
  JwList list = jw_game_list(game, value);
  g_autoptr(GString) items = g_string_new(NULL);
  for (uint32_t i = 0; i < list.count && items->len < LONGEST_VALUE; i++) {
    g_autofree char *item = jw_value_words(list.items[i], jw_item_type(type), NULL);
    g_string_append_printf(items, "%s%s", i ? ", " : "", item);
  }
  return jw_value_words(value, type, items->str);
}

/* A number that is being dragged shows what is being tried. */
static JwValue value_shown(JwLiveVariables *self, const JwObject *owner, uint32_t slot) {
  const JwKnob *knob = jw_what_if_knob(jw_what_if_of(self->playback));
  bool is_held =
      knob && knob->owner.self == owner->self &&
      g_str_equal(knob->variable,
                  jw_slot_key(jw_object_type(jw_playback_game(self->playback), owner), slot));
  return is_held ? knob->value : owner->slots[slot];
}

static void find_row(gpointer box, int row, JwValue *owner, uint32_t *slot) {
  *owner = JW_LIVE_VARIABLES(box)->owner;
  *slot = JW_LIVE_VARIABLES(box)->first + (uint32_t)row;
}

void jw_live_variables_show(JwLiveVariables *self, const JwObject *owner, uint32_t first,
                            uint32_t end, const char *heading) {
  const JwGame *game = jw_playback_game(self->playback);
  self->owner = owner ? owner->self : 0;
  self->first = first;
  const JwPackType *type = owner ? jw_object_type(game, owner) : NULL;
  if (self->is_stale || type != self->shown_type)
    list_variables(self, owner, end);
  gtk_widget_set_visible(self->heading, heading != NULL);
  if (heading && !g_str_equal(heading, gtk_label_get_text(GTK_LABEL(self->heading))))
    gtk_label_set_text(GTK_LABEL(self->heading), heading);
  for (guint i = 0; type && i < self->values->len; i++) {
    jw_why_button_aim(gtk_widget_get_next_sibling(self->values->pdata[i]), game, owner,
                      (int)(first + i));
    jw_plot_button_aim(gtk_widget_get_last_child(gtk_widget_get_parent(self->values->pdata[i])),
                       game, owner, first + i);
    g_autofree char *words =
        words_for(game, value_shown(self, owner, first + i), jw_slot_type(game, owner, first + i));
    if (g_str_equal(words, gtk_label_get_text(self->values->pdata[i])))
      continue;
    gtk_label_set_text(self->values->pdata[i], words);
    gtk_widget_set_tooltip_text(self->values->pdata[i], strlen(words) > 10 ? words : NULL);
  }
}

void jw_live_variables_forget_pack(JwLiveVariables *self) {
  self->is_stale = true;
}

static void on_row_activated(JwLiveVariables *self, GtkListBoxRow *row) {
  const JwGame *game = jw_playback_game(self->playback);
  const JwObject *owner = game ? jw_state_object(&game->state, self->owner) : NULL;
  graphene_rect_t box;
  if (!owner || !gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self), &box))
    return;
  uint32_t slot = self->first + (uint32_t)gtk_list_box_row_get_index(row);
  jw_popup(jw_value_popover_new(self->playback, owner, slot), self,
           &(GdkRectangle){0, (int)box.origin.y, (int)box.size.width, (int)box.size.height});
}

JwLiveVariables *jw_live_variables_new(JwPlayback *playback, const char *name) {
  JwLiveVariables *self =
      g_object_new(JW_TYPE_LIVE_VARIABLES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                   "visible", FALSE, NULL);
  self->playback = playback;
  jw_set_label(self->list, name);
  jw_dragging_attach(GTK_WIDGET(self), self->list, playback, find_row);
  JW_CONNECT(self->list, "row-activated", on_row_activated, self);
  return self;
}

static void jw_live_variables_finalize(GObject *object) {
  g_ptr_array_unref(JW_LIVE_VARIABLES(object)->values);
  g_free(JW_LIVE_VARIABLES(object)->outline);
  G_OBJECT_CLASS(jw_live_variables_parent_class)->finalize(object);
}

static void jw_live_variables_class_init(JwLiveVariablesClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_live_variables_finalize;
}

static void jw_live_variables_init(JwLiveVariables *self) {
  self->values = g_ptr_array_new();
  self->heading = jw_label_new("", "heading");
  gtk_label_set_max_width_chars(GTK_LABEL(self->heading), 1);
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                            (const char *[]){"boxed-list", "live-values", NULL}, NULL);
  self->more = jw_paragraph_new(_("It has more variables than can be listed here."), "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(self->more), 1);
  gtk_box_append(GTK_BOX(self), self->heading);
  gtk_box_append(GTK_BOX(self), self->list);
  gtk_box_append(GTK_BOX(self), self->more);
}
