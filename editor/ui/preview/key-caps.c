#include "editor/ui/preview/key-caps.h"

#include "editor/project/translate.h"
#include "runtime/core/input/bindings.h"
#include "runtime/shell/language.h"

enum { DIRECTION_COUNT = JW_BUTTON_JUMP, MOST_CLUSTERS = 2 };
/* In letters: the room in a row, and what a cap takes beside its label. A tooltip has the rest. */
enum { ROW_WIDTH = 21, CAP_EDGES = 3 };

/* All that the caps are made from. */
typedef struct {
  JwBindings bindings;
  JwValue names[JW_MOST_ACTIONS];
  int64_t players, jump_use;
  char printed[JW_KEY_YEN + 1][8];
} Source;

typedef struct {
  GtkWidget *widget;
  JwKey key;
} Cap;

struct _JwKeyCaps {
  GtkBox parent;
  Source shown;
  GArray *caps;
};

G_DEFINE_FINAL_TYPE(JwKeyCaps, jw_key_caps, GTK_TYPE_BOX)

void jw_light_cap(GtkWidget *cap, bool is_held) {
  (is_held ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(cap, "held");
}

static const char *label_of(const JwGame *game, JwKey key) {
  static const char *const ARROWS[] = {"←", "→", "↑", "↓"};
  return key >= JW_KEY_LEFT && key <= JW_KEY_DOWN ? ARROWS[key - JW_KEY_LEFT]
                                                  : jw_key_label(game, key);
}

static bool has_one_letter(const JwGame *game, JwKey key) {
  return g_utf8_strlen(label_of(game, key), -1) == 1;
}

static GtkWidget *cap_new(JwKeyCaps *self, const JwGame *game, JwKey key) {
  GtkWidget *cap = gtk_label_new(label_of(game, key));
  gtk_widget_add_css_class(cap, "key-cap");
  if (!has_one_letter(game, key)) {
    gtk_widget_add_css_class(cap, "wide");
    gtk_label_set_ellipsize(GTK_LABEL(cap), PANGO_ELLIPSIZE_END);
  }
  g_array_append_val(self->caps, ((Cap){cap, key}));
  return cap;
}

static GtkBox *append_row(JwKeyCaps *self, const char *name, const char *tooltip) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = jw_label_new(name, "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_label_set_width_chars(GTK_LABEL(label), 5);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_widget_set_tooltip_text(row, tooltip);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(self), row);
  return GTK_BOX(row);
}

static void describe(GString *text, const JwGame *game, uint32_t player, int action) {
  g_string_append_printf(text, "%s%s:", text->len ? "\n" : "",
                         jw_name_words(JW_NAMES_ACTION, jw_action_name(game, action).bytes));
  for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++)
    for (int place = 0; jw_bound(game, device, player, action, place); place++) {
      uint32_t control = jw_bound(game, device, player, action, place);
      g_string_append(text, text->str[text->len - 1] == ':' ? " " : ", ");
      if (device == JW_GAMEPAD)
        g_string_append_printf(text, _("gamepad %s"), jw_translate_control(device, control));
      else
        g_string_append(text, jw_key_label(game, control));
    }
}

/* How many sets of four the steering keys make, or 0 if they are better listed. */
static int count_clusters(const JwGame *game, uint32_t player) {
  for (int place = 0; place <= MOST_CLUSTERS; place++) {
    int bound = 0, short_ones = 0;
    for (int action = 0; action < DIRECTION_COUNT; action++) {
      JwKey key = jw_bound(game, JW_KEYBOARD, player, action, place);
      bound += key != JW_NO_KEY;
      short_ones += has_one_letter(game, key);
    }
    if (short_ones < DIRECTION_COUNT)
      return bound ? 0 : place;
  }
  return 0;
}

static GtkWidget *cluster_new(JwKeyCaps *self, const JwGame *game, uint32_t player, int place) {
  static const int CELLS[][3] = {{JW_BUTTON_UP, 1, 0},
                                 {JW_BUTTON_LEFT, 0, 1},
                                 {JW_BUTTON_DOWN, 1, 1},
                                 {JW_BUTTON_RIGHT, 2, 1}};
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);
  bool are_arrows = jw_bound(game, JW_KEYBOARD, player, JW_BUTTON_UP, place) == JW_KEY_UP;
  jw_set_label(grid, are_arrows ? _("Arrow Keys") : _("Letter Keys"));
  for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++)
    gtk_grid_attach(GTK_GRID(grid),
                    cap_new(self, game, jw_bound(game, JW_KEYBOARD, player, CELLS[i][0], place)),
                    CELLS[i][1], CELLS[i][2], 1, 1);
  return grid;
}

static void append_clusters(JwKeyCaps *self, const JwGame *game, uint32_t player, int count) {
  g_autoptr(GString) tooltip = g_string_new(NULL);
  for (int action = 0; action < DIRECTION_COUNT; action++)
    describe(tooltip, game, player, action);
  GtkBox *row = append_row(self, _("Move"), tooltip->str);
  for (int place = 0; place < count; place++) {
    if (place) {
      GtkWidget *word = gtk_label_new(_("or"));
      gtk_widget_add_css_class(word, "dim-label");
      gtk_widget_set_valign(word, GTK_ALIGN_END);
      gtk_box_append(row, word);
    }
    gtk_box_append(row, cluster_new(self, game, player, place));
  }
}

const char *jw_action_title(const JwGame *game, int action) {
  static const char *const BUTTONS[] = {N_("Left"), N_("Right"), N_("Up"), N_("Down"), N_("Jump")};
  return action < JW_BUTTON_COUNT ? _(BUTTONS[action]) : jw_action_name(game, action).bytes;
}

static void append_action(JwKeyCaps *self, const JwGame *game, uint32_t player, int action) {
  const char *name = jw_action_title(game, action);
  if (action == JW_BUTTON_JUMP && self->shown.jump_use == JW_JUMP_DOES_NOTHING)
    return;
  if (action == JW_BUTTON_JUMP && self->shown.jump_use == JW_JUMP_CONFIRMS)
    name = _("Confirm");
  g_autoptr(GString) tooltip = g_string_new(NULL);
  describe(tooltip, game, player, action);
  GtkBox *row = append_row(self, name, tooltip->str);
  if (!jw_bound(game, JW_KEYBOARD, player, action, 0))
    gtk_box_append(row, jw_label_new(_("no key"), "dim-label"));
  JwKey key;
  for (int place = 0, width = 0; (key = jw_bound(game, JW_KEYBOARD, player, action, place));
       place++) {
    width += (int)g_utf8_strlen(label_of(game, key), -1) + CAP_EDGES;
    if (width > ROW_WIDTH) {
      gtk_box_append(row, gtk_label_new("…"));
      return;
    }
    gtk_box_append(row, cap_new(self, game, key));
  }
}

static void append_player(JwKeyCaps *self, const JwGame *game, uint32_t player) {
  if (jw_player_count(game) > 1) {
    g_autofree char *heading = g_strdup_printf(_("Player %u"), player + 1);
    gtk_box_append(GTK_BOX(self), jw_label_new(heading, "heading"));
  }
  int clusters = count_clusters(game, player);
  if (clusters)
    append_clusters(self, game, player, clusters);
  for (int action = clusters ? DIRECTION_COUNT : 0; action < jw_action_count(game); action++)
    append_action(self, game, player, action);
}

static void follow(JwKeyCaps *self, const JwGame *game) {
  Source source = {game->state.input.bindings, .players = jw_player_count(game),
                   .jump_use = game->pack->jump_use};
  memcpy(source.names, game->state.input.action_names, sizeof source.names);
  if (game->key_labels)
    memcpy(source.printed, game->key_labels->printed, sizeof source.printed);
  if (memcmp(&source, &self->shown, sizeof source) == 0)
    return;
  self->shown = source;
  g_array_set_size(self->caps, 0);
  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_box_remove(GTK_BOX(self), row);
  for (uint32_t player = 0; player < jw_player_count(game); player++)
    append_player(self, game, player);
}

void jw_key_caps_show(JwKeyCaps *self, const JwGame *game, const JwSample *held) {
  if (game)
    follow(self, game);
  for (guint i = 0; i < self->caps->len; i++) {
    const Cap *cap = &g_array_index(self->caps, Cap, i);
    jw_light_cap(cap->widget, jw_sample_has(held, cap->key));
  }
}

JwKeyCaps *jw_key_caps_new(void) {
  return g_object_new(JW_TYPE_KEY_CAPS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                      NULL);
}

static void jw_key_caps_finalize(GObject *object) {
  g_array_unref(JW_KEY_CAPS(object)->caps);
  G_OBJECT_CLASS(jw_key_caps_parent_class)->finalize(object);
}

static void jw_key_caps_class_init(JwKeyCapsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_key_caps_finalize;
}

static void jw_key_caps_init(JwKeyCaps *self) {
  self->caps = g_array_new(FALSE, FALSE, sizeof(Cap));
}
