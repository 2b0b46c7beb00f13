#include "editor/ui/pixels/timeline.h"

#include "editor/project/pixels/steps.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/pixels/strip.h"
#include "editor/ui/widgets/bar-button.h"
#include "editor/ui/widgets/keys.h"

struct _JwTimeline {
  GtkGrid parent;
  JwWorkspace *workspace;
  int asset, sprite, animation; /* `sprite` is the asset itself if it has none. */
  int frame, step;              /* The step is 0 if the animation lacks the frame. */
  GArray *steps;                /* NULL with no animation. */
  GtkWidget *frame_strip, *step_strip, *picker, *invitation;
  GtkWidget *remove_frame, *add_step, *remove_step, *add_event;
};

G_DEFINE_FINAL_TYPE(JwTimeline, jw_timeline, GTK_TYPE_GRID)

static guint chosen_signal;

static const JwProject *project_of(JwTimeline *self) {
  return jw_workspace_project(self->workspace);
}

static const JwAsset *sprite_of(JwTimeline *self) {
  return jw_project_asset(project_of(self), self->sprite);
}

static int count_of(JwTimeline *self) {
  return (int)jw_asset_sheet(project_of(self), sprite_of(self)).count;
}

const JwPart *jw_open_animation(JwWorkspace *workspace, const JwAsset *sprite) {
  const JwProject *project = jw_workspace_project(workspace);
  JwPartSite site = jw_project_locate(project, jw_workspace_part(workspace));
  if (site.asset == sprite && site.parent)
    return site.part->form->kind == JW_PART_CUE ? site.parent : site.part;
  const JwPart *chosen = jw_project_part(project, jw_workspace_chosen(workspace));
  const char *name = chosen && jw_form_setting(chosen->form, "animation")
                         ? jw_part_get(chosen, "animation")
                         : NULL;
  const JwPart *named = name ? jw_part_child(sprite->part, JW_PART_ANIMATION, name) : NULL;
  return named || !sprite->part->children->len ? named : sprite->part->children->pdata[0];
}

/* JW_NO_ID unless the selected part is an event of the open animation. */
static int chosen_event(JwTimeline *self) {
  JwPartSite site = jw_project_locate(project_of(self), jw_workspace_part(self->workspace));
  return site.parent && site.parent->id == self->animation ? site.part->id : JW_NO_ID;
}

static int frame_at(JwTimeline *self, int step) {
  return MIN(g_array_index(self->steps, int, step - 1), count_of(self));
}

static void find_step(JwTimeline *self) {
  int count = self->steps ? (int)self->steps->len : 0;
  if (self->step >= 1 && self->step <= count && frame_at(self, self->step) == self->frame)
    return;
  self->step = 0;
  for (int step = count; step >= 1; step--)
    if (g_array_index(self->steps, int, step - 1) == self->frame)
      self->step = step;
}

int jw_timeline_show(JwTimeline *self, int id) {
  const JwAsset *sprite =
      jw_asset_pictured(project_of(self), jw_project_asset(project_of(self), id));
  const JwPart *animation = jw_open_animation(self->workspace, sprite);
  JwSheet sheet = jw_asset_sheet(project_of(self), sprite);
  bool is_another = animation && animation->id != self->animation;
  self->frame = sprite->id == self->sprite ? CLAMP(self->frame, 1, (int)sheet.count) : 1;
  self->asset = id;
  self->sprite = sprite->id;
  self->animation = animation ? animation->id : JW_NO_ID;
  g_clear_pointer(&self->steps, g_array_unref);
  self->steps = animation ? jw_animation_steps(animation, (int)sheet.count) : NULL;
  find_step(self);
  if (is_another && !self->step) {
    self->step = 1;
    self->frame = frame_at(self, 1);
  }
  JwColour blank = sprite->kind == JW_ASSET_TILE && !sprite->picture ? sprite->colour : 0;
  jw_strip_show(self->frame_strip, (JwStripContents){sprite->picture, sheet, .chosen = self->frame,
                                                     .chosen_event = JW_NO_ID, .blank = blank});
  jw_strip_show(self->step_strip, (JwStripContents){sprite->picture, sheet, self->steps, animation,
                                                    self->step, chosen_event(self)});
  jw_picker_show(self->picker, animation ? animation->name : _("Animation"));
  gtk_widget_set_visible(self->step_strip, animation != NULL);
  gtk_widget_set_visible(self->invitation, !animation);
  gtk_widget_set_sensitive(self->picker, animation != NULL);
  gtk_widget_set_sensitive(self->remove_frame, sheet.count > 1);
  gtk_widget_set_sensitive(self->add_step, animation != NULL);
  gtk_widget_set_sensitive(self->remove_step, self->step || chosen_event(self) != JW_NO_ID);
  gtk_widget_set_sensitive(self->add_event, animation != NULL);
  return self->frame;
}

void jw_timeline_neighbours(JwTimeline *self, int neighbours[2]) {
  int count = self->step ? (int)self->steps->len : count_of(self);
  bool loops =
      self->step && jw_part_word(jw_project_part(project_of(self), self->animation), "loop");
  for (int i = 0; i < 2; i++) {
    int place = (self->step ? self->step : self->frame) + (i ? 1 : -1);
    place = loops ? (place + count - 1) % count + 1 : place;
    int frame = place < 1 || place > count ? 0 : self->step ? frame_at(self, place) : place;
    neighbours[i] = frame == self->frame ? 0 : frame;
  }
}

void jw_timeline_choose_frame(JwTimeline *self, int frame) {
  self->frame = frame;
}

/* No edit may begin while a stroke is under way on the canvas, or once the asset has gone. */
static bool is_free(JwTimeline *self) {
  return sprite_of(self) && jw_project_asset(project_of(self), self->asset) &&
         !jw_document_is_editing(jw_workspace_document(self->workspace));
}

static void choose_frame(gpointer self, int frame) {
  jw_timeline_choose_frame(self, frame);
  g_signal_emit(self, chosen_signal, 0);
}

static void choose_step(gpointer owner, int step) {
  JwTimeline *self = owner;
  if (!is_free(self) || !self->steps)
    return;
  self->step = step;
  choose_frame(self, frame_at(self, step));
  if (chosen_event(self) != JW_NO_ID)
    jw_workspace_select_part(self->workspace, self->animation);
}

static void select_part(gpointer owner, int id) {
  jw_workspace_select_part(JW_TIMELINE(owner)->workspace, id);
}

static void open_animation(gpointer self, int step) {
  select_part(self, JW_TIMELINE(self)->animation);
}

/* The sprite to edit, which a tile or an object type gets now if it has none. JW_NO_ID if there
 * can be no edit. */
static int begin_edit(JwTimeline *self) {
  if (!is_free(self))
    return JW_NO_ID;
  const JwAsset *sprite = sprite_of(self);
  if (sprite->picture && !jw_picture_patches(sprite->picture)) {
    jw_toast(self, _("This picture cannot be read. Remove it to draw a new one."));
    return JW_NO_ID;
  }
  return sprite->kind == JW_ASSET_SPRITE
             ? sprite->id
             : jw_project_make_sprite(jw_workspace_edit(self->workspace), sprite->id);
}

static void end_edit(JwTimeline *self, const char *label, char *refusal, int frame) {
  if (!jw_toast_refusal(self, jw_workspace_commit_unless(self->workspace, label, refusal)))
    choose_frame(self, frame);
}

static void add_frame(JwTimeline *self, bool copies) {
  int sprite = begin_edit(self), frame = self->frame;
  if (sprite != JW_NO_ID)
    end_edit(self, _("Add Frame"),
             jw_project_add_frame(jw_workspace_edit(self->workspace), sprite, frame, copies,
                                  self->animation),
             frame + 1);
}

static void add_empty_frame(JwTimeline *self) {
  add_frame(self, false);
}

static void duplicate_frame(JwTimeline *self) {
  add_frame(self, true);
}

static void remove_frame(gpointer owner) {
  JwTimeline *self = owner;
  if (is_free(self) && count_of(self) > 1 && begin_edit(self) != JW_NO_ID)
    end_edit(self, _("Delete Frame"),
             jw_project_remove_frame(jw_workspace_edit(self->workspace), self->sprite, self->frame),
             self->frame);
}

static void move_frame(gpointer owner, int from, int to) {
  JwTimeline *self = owner;
  if (begin_edit(self) == JW_NO_ID)
    return;
  jw_project_move_frame(jw_workspace_edit(self->workspace), self->sprite, from, to);
  end_edit(self, _("Move Frame"), NULL, to);
}

/* A sprite's first has every frame, and each later one starts with the chosen frame. */
static void add_animation(JwTimeline *self) {
  int sprite = begin_edit(self);
  if (sprite == JW_NO_ID)
    return;
  JwProject *project = jw_workspace_edit(self->workspace);
  int id = sprite == self->sprite
               ? jw_project_add_part(project, sprite, JW_PART_ANIMATION)
               : ((const JwPart *)jw_project_part(project, sprite)->children->pdata[0])->id;
  if (self->steps)
    g_free(jw_part_set(jw_project_edit_part(project, id), "frames",
                       jw_number_format(self->frame * JW_ONE).text));
  jw_workspace_commit(self->workspace, _("Add Animation"));
  select_part(self, id);
}

/* NULL if there can be no edit. */
static JwPart *edit_animation(JwTimeline *self) {
  return is_free(self) && self->steps
             ? jw_project_edit_part(jw_workspace_edit(self->workspace), self->animation)
             : NULL;
}

static void end_step_edit(JwTimeline *self, const char *label, int step) {
  jw_workspace_commit(self->workspace, label);
  if (self->steps)
    choose_step(self, MIN(step, (int)self->steps->len));
}

static void add_step(gpointer owner, int frame) {
  JwTimeline *self = owner;
  JwPart *animation = edit_animation(self);
  if (!animation)
    return;
  int last = (int)self->steps->len;
  jw_animation_add_step(animation, count_of(self), last, frame);
  end_step_edit(self, _("Add Step"), last + 1);
}

static void add_chosen_frame(JwTimeline *self) {
  add_step(self, self->frame);
}

static void remove_step(gpointer owner) {
  JwTimeline *self = owner;
  int event = chosen_event(self);
  if (event != JW_NO_ID && is_free(self)) {
    select_part(self, self->animation);
    jw_project_remove_part(jw_workspace_edit(self->workspace), event);
    jw_workspace_commit(self->workspace, _("Delete Event"));
    return;
  }
  JwPart *animation = self->step ? edit_animation(self) : NULL;
  if (!animation)
    return;
  if (!jw_animation_remove_step(animation, count_of(self), self->step))
    jw_toast(self, _("An animation needs a step. Add another before you remove this one."));
  end_step_edit(self, _("Remove Step"), self->step);
}

static void move_step(gpointer owner, int from, int to) {
  JwPart *animation = edit_animation(owner);
  if (!animation)
    return;
  jw_animation_move_step(animation, count_of(owner), from, to);
  end_step_edit(owner, _("Move Step"), to);
}

static void put_event(JwTimeline *self, int id, int step, const char *label) {
  jw_part_set_word(jw_project_edit_part(jw_workspace_edit(self->workspace), id), "step", step);
  end_step_edit(self, label, step);
  select_part(self, id);
}

static void move_event(gpointer self, int id, int step) {
  if (is_free(self) && jw_project_part(project_of(self), id))
    put_event(self, id, step, _("Move Event"));
}

static void add_event(gpointer owner, int step) {
  JwTimeline *self = owner;
  if (edit_animation(self))
    put_event(self,
              jw_project_add_part(jw_workspace_edit(self->workspace), self->animation, JW_PART_CUE),
              step, _("Add Event"));
}

static void add_event_here(JwTimeline *self) {
  add_event(self, MAX(self->step, 1));
}

static gboolean on_frame_key(GtkWidget *widget, GVariant *unused, gpointer way) {
  JwTimeline *self = JW_TIMELINE(widget);
  if (is_free(self))
    choose_frame(self,
                 (self->frame - 1 + count_of(self) + GPOINTER_TO_INT(way)) % count_of(self) + 1);
  return TRUE;
}

static char *offer_animations(gpointer owner, GtkWidget *list) {
  JwTimeline *self = owner;
  if (sprite_of(self))
    JW_EACH_POINTER (const JwPart, animation, sprite_of(self)->part->children)
      jw_pick_list_add(list, animation->name, animation->name, animation->id == self->animation);
  return NULL;
}

static void on_animation_picked(gpointer self, int index, const char *name) {
  const JwAsset *sprite = sprite_of(self);
  const JwPart *animation = sprite ? jw_part_child(sprite->part, JW_PART_ANIMATION, name) : NULL;
  if (animation)
    select_part(self, animation->id);
}

/* A heading over a row for buttons, which it gives. */
static GtkWidget *add_controls(JwTimeline *self, int row, GtkWidget *heading) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class(box, "controls");
  gtk_grid_attach(GTK_GRID(self), box, 0, row, 1, 1);
  jw_append(box, heading);
  return jw_append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
}

static GtkWidget *add_button(JwTimeline *self, GtkWidget *row, const char *icon, const char *name,
                             const char *hint, guint alt_key, GCallback clicked) {
  GtkWidget *button = jw_bar_button_new(GTK_TYPE_BUTTON, icon, name, hint, alt_key, GDK_ALT_MASK);
  JW_CONNECT(button, "clicked", clicked, self);
  return jw_append(row, button);
}

static GtkWidget *add_strip(JwTimeline *self, int row, const JwStripKind *kind, const char *help) {
  GtkWidget *strip = jw_strip_new(kind, self);
  jw_row_explain(strip, self->workspace, help);
  gtk_grid_attach(GTK_GRID(self), strip, 1, row, 1, 1);
  return strip;
}

static void add_frame_row(JwTimeline *self) {
  static const JwStripKind kind = {N_("Frame Strip"), N_("Frame %d"), choose_frame,
                                   add_step,          move_frame,     remove_frame};
  GtkWidget *row = add_controls(self, 0, jw_label_new(_("Frames"), "caption-heading"));
  add_button(self, row, "list-add-symbolic", _("Add Empty Frame"), NULL, GDK_KEY_b,
             G_CALLBACK(add_empty_frame));
  add_button(self, row, "edit-copy-symbolic", _("Duplicate Frame"), NULL, GDK_KEY_n,
             G_CALLBACK(duplicate_frame));
  self->remove_frame = add_button(self, row, "user-trash-symbolic", _("Delete Frame"), NULL,
                                  GDK_KEY_c, G_CALLBACK(remove_frame));
  self->frame_strip = add_strip(
      self, 0, &kind, _("Drag a frame to move it. Double-click it to add it to the animation."));
}

static void add_animation_row(JwTimeline *self) {
  static const JwStripKind kind = {N_("Animation Strip"), N_("Step %d"), choose_step,
                                   open_animation,        move_step,     remove_step,
                                   select_part,           move_event,    add_event};
  self->picker =
      jw_drop_picker_new(_("Open Animation"), offer_animations, on_animation_picked, self);
  gtk_widget_set_tooltip_text(self->picker, _("The Animation to Work On"));
  GtkWidget *row = add_controls(self, 2, self->picker);
  add_button(self, row, "list-add-symbolic", _("New Animation"), NULL, 0,
             G_CALLBACK(add_animation));
  self->add_step = add_button(self, row, "jw-add-step-symbolic", _("Add Step"),
                              _("Puts the chosen frame at the end of the animation."), GDK_KEY_s,
                              G_CALLBACK(add_chosen_frame));
  self->add_event = add_button(self, row, "jw-event-symbolic", _("Add Event at This Step"),
                               _("The Animation Event node runs when the step shows."), GDK_KEY_e,
                               G_CALLBACK(add_event_here));
  self->remove_step = add_button(self, row, "user-trash-symbolic", _("Remove Step or Event"), NULL,
                                 0, G_CALLBACK(remove_step));
  self->step_strip = add_strip(
      self, 2, &kind,
      _("Drag a step or an event to move it. Double-click under a step to add an event."));
  self->invitation = jw_note_new(_("Press + to play the frames in turn as an animation."));
  gtk_grid_attach(GTK_GRID(self), self->invitation, 1, 2, 1, 1);
}

JwTimeline *jw_timeline_new(JwWorkspace *workspace) {
  JwTimeline *self = g_object_new(JW_TYPE_TIMELINE, NULL);
  self->workspace = workspace;
  add_frame_row(self);
  gtk_grid_attach(GTK_GRID(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, 1, 2, 1);
  add_animation_row(self);
  jw_give_callback_key(GTK_WIDGET(self), "comma", on_frame_key, GINT_TO_POINTER(-1));
  jw_give_callback_key(GTK_WIDGET(self), "period", on_frame_key, GINT_TO_POINTER(1));
  return self;
}

static void jw_timeline_finalize(GObject *object) {
  g_clear_pointer(&JW_TIMELINE(object)->steps, g_array_unref);
  G_OBJECT_CLASS(jw_timeline_parent_class)->finalize(object);
}

static void jw_timeline_class_init(JwTimelineClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_timeline_finalize;
  chosen_signal = g_signal_new("chosen", JW_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void jw_timeline_init(JwTimeline *self) {
  self->asset = self->sprite = self->animation = JW_NO_ID;
  gtk_widget_add_css_class(GTK_WIDGET(self), "timeline");
}
