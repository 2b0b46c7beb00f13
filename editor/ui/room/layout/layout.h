/* What the Room tab keeps for placing things: which are selected, how they snap, and the guides.
 *
 * The workspace's selected object or part is the selection's leader, which the inspector shows.
 * When another view selects something else, that alone is selected. None of this is saved or
 * undone.
 *
 * The "changed" signal follows each choice. */
#pragma once

#include "editor/level/jump-arc.h"
#include "editor/level/snap.h"
#include "editor/ui/room/tool.h"

#define JW_TYPE_LAYOUT (jw_layout_get_type())
G_DECLARE_FINAL_TYPE(JwLayout, jw_layout, JW, LAYOUT, GObject)

struct _JwLayout {
  GObject parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  /* After changing one of these, call jw_layout_announce. */
  JwSnap room_snap, screen_snap;
  bool to_floor, shows_jump, shows_view, shows_samples;
  double playhead; /* Along the keys of the path in hand, or below 0 for no ghost. */

  /* The rest is for layout.c alone. */
  GHashTable *selected;
  GArray *things, *selection; /* NULL once stale. */
  JwJumpArc *arc;
  JwProject *arc_project;
  char *arc_fingerprint;
  bool is_arc_checked;
};

JwLayout *jw_layout_new(JwWorkspace *workspace, JwRoomOptions *options);
void jw_layout_announce(JwLayout *self);

static inline JwLayout *jw_stroke_layout(const JwStroke *stroke) {
  return jw_room_options_layout(stroke->owner);
}

static inline const JwStroke *jw_layout_stroke(JwLayout *self) {
  return jw_toolbox_stroke(jw_room_options_toolbox(self->options));
}

static inline bool jw_layout_is_in(JwLayout *self, JwAssetKind kind) {
  return jw_current_room(self->workspace)->asset.kind == kind;
}

/* Rooms and screens each have their own. */
JwSnap *jw_layout_snap(JwLayout *self);

/* In pixels. With Ctrl held it is never more than one. */
double jw_stroke_snap_step(const JwStroke *stroke);

/* So many pixels of the widget, on the plane. */
static inline double jw_stroke_reach(const JwStroke *stroke, double pixels) {
  return pixels / jw_viewport_view(stroke->viewport).zoom;
}

/* Sets the flag once the pointer has left the stroke's start by more than a shaky click does. */
bool jw_stroke_note_drag(const JwStroke *stroke, bool *is_drag);

/* All the things, and the selected ones. Both are stale after any change. */
const GArray *jw_layout_things(JwLayout *self);
const GArray *jw_layout_selection(JwLayout *self);

bool jw_layout_is_selected(JwLayout *self, int id);

/* NULL when nothing is selected. */
const JwThing *jw_layout_leader(JwLayout *self);

/* Just these. The last is the leader. */
void jw_layout_select(JwLayout *self, const int *ids, guint count);

/* Adds one as the leader, or takes it out. */
void jw_layout_include(JwLayout *self, int id, bool is_in);

/* The path in hand: it, one of its points or its follower is selected. Or NULL. */
const JwPart *jw_layout_path(JwLayout *self);

/* What takes a click, on the plane. */
JwRect jw_thing_grab_rect(const JwStroke *stroke, const JwThing *thing);

/* What a click would take hold of, or NULL. */
const JwThing *jw_stroke_thing(const JwStroke *stroke);

/* The player's jump, or NULL if there is none. It is measured again only when it may differ. */
const JwJumpArc *jw_layout_arc(JwLayout *self);

/* Plain text, for the status bar and for screen readers. */
const char *jw_layout_name_of(JwLayout *self, const JwThing *thing);
