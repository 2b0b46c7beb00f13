#include "editor/ui/guide/survey.h"

#include "editor/ui/logic/canvas/doing.h"
#include "editor/ui/widgets/labelled.h"
#include "editor/ui/window/sidebar-row.h"

typedef bool Fits(GtkWidget *widget, gconstpointer sought);

/* A list hides the rows that it has scrolled away, which are there to be found all the same. */
static bool is_on_show(GtkWidget *widget) {
  return gtk_widget_get_visible(widget) &&
         (gtk_widget_get_child_visible(widget) || GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)));
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the widgets. */
static GtkWidget *find(GtkWidget *widget, Fits *fits, gconstpointer sought) {
  GtkWidget *found = fits(widget, sought) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = is_on_show(child) ? find(child, fits, sought) : NULL;
  return found;
}

/* A canvas's landmarks, which take no clicks, have the maker's own names. */
static bool has_name(GtkWidget *widget, gconstpointer sought) {
  const char *name = sought;
  if (GTK_IS_LABEL(widget) || !gtk_widget_get_can_target(widget))
    return false;
  if (*name == '#')
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name + 1) == 0;
  const char *label = jw_get_label(widget);
  if (!label && GTK_IS_BUTTON(widget))
    label = gtk_button_get_label(GTK_BUTTON(widget));
  return g_strcmp0(label, name) == 0;
}

static bool is_of_type(GtkWidget *widget, gconstpointer type) {
  return g_type_is_a(G_OBJECT_TYPE(widget), *(const GType *)type);
}

static GtkWidget *find_type(GtkWidget *within, GType type) {
  return find(within, is_of_type, &type);
}

static bool is_row_of(GtkWidget *widget, gconstpointer id) {
  return JW_IS_SIDEBAR_ROW(widget) &&
         jw_sidebar_row_item(JW_SIDEBAR_ROW(widget)) == *(const int *)id;
}

static GtkWidget *tab_button(GtkWidget *window, int tab) {
  GtkWidget *switcher = find_type(window, ADW_TYPE_VIEW_SWITCHER);
  GtkWidget *button = switcher ? gtk_widget_get_first_child(switcher) : NULL;
  for (; button && tab > 0; tab--)
    button = gtk_widget_get_next_sibling(button);
  return button;
}

GtkWidget *jw_survey_find(const JwSurvey *survey, const JwGuideTarget *target) {
  GtkWidget *row = NULL;
  switch (target->kind) {
  case JW_TARGET_CONTROL:
    return find(survey->front, has_name, target->name);
  case JW_TARGET_TAB:
    return tab_button(survey->window, target->id);
  case JW_TARGET_ASSET:
    row = find(survey->window, is_row_of, &target->id);
    return row ? gtk_widget_get_parent(row) : NULL;
  case JW_TARGET_PLANE:
    return GTK_WIDGET(survey->canvas);
  case JW_TARGET_BUTTON:
    return find(survey->window, has_name, "#deed_button");
  default:
    return NULL;
  }
}

static unsigned probe(const char *name, gpointer survey) {
  GtkWidget *widget = find(((const JwSurvey *)survey)->front, has_name, name);
  if (!widget)
    return 0;
  GtkStateFlags state = gtk_widget_get_state_flags(widget);
  return JW_CONTROL_SHOWS |
         (state & (GTK_STATE_FLAG_CHECKED | GTK_STATE_FLAG_SELECTED) ? JW_CONTROL_IS_ON : 0) |
         (state & GTK_STATE_FLAG_FOCUS_WITHIN ? JW_CONTROL_HAS_FOCUS : 0);
}

static GtkWidget *dialog_over(GtkWidget *window) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
    if (gtk_window_get_transient_for(other) == GTK_WINDOW(window) && gtk_window_get_modal(other) &&
        gtk_widget_get_visible(GTK_WIDGET(other)))
      return GTK_WIDGET(other);
  }
  return NULL;
}

static GtkWidget *open_popover(GtkWidget *window) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
  GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
  return popover && gtk_widget_get_visible(popover) ? popover : NULL;
}

static const char *first_error(JwWorkspace *workspace) {
  JW_EACH (const JwProblem, problem, jw_document_problems(jw_workspace_document(workspace)))
    if (problem->severity >= JW_ERROR)
      return problem->message;
  return NULL;
}

void jw_survey_take(JwSurvey *survey, GtkWidget *window, AdwViewStack *tabs,
                    JwWorkspace *workspace) {
  GtkWidget *dialog = dialog_over(window), *popover = dialog ? NULL : open_popover(window);
  const char *tab = adw_view_stack_get_visible_child_name(tabs);
  GtkWidget *first = adw_view_stack_get_child_by_name(tabs, "room");
  *survey = (JwSurvey){
      window,
      dialog    ? dialog
      : popover ? popover
                : window,
      JW_VIEWPORT(find_type(adw_view_stack_get_visible_child(tabs), JW_TYPE_VIEWPORT)),
      {.tab = g_str_equal(tab, "room")    ? JW_TAB_ROOM
              : g_str_equal(tab, "logic") ? JW_TAB_LOGIC
                                          : JW_TAB_PREVIEW,
       .room_tab_title = adw_view_stack_page_get_title(adw_view_stack_get_page(tabs, first)),
       .chosen = jw_workspace_chosen(workspace),
       .painted = jw_workspace_painted(workspace),
       .logic = jw_workspace_logic(workspace),
       .object = jw_workspace_object(workspace),
       .tile = jw_workspace_current(workspace, JW_ASSET_TILE),
       .is_at_bench = jw_workspace_bench(workspace) != JW_BENCH_NONE,
       .canvas = {.selected = JW_NO_ID},
       .has_popover = popover != NULL,
       .has_dialog = dialog != NULL,
       .probe = probe,
       .data = survey,
       .error = first_error(workspace)}};
  if (survey->where.tab == JW_TAB_LOGIC && survey->canvas)
    survey->where.canvas = jw_canvas_doing(JW_CANVAS(survey->canvas), popover);
}
