/* The tutorial's rings and arrow, laid over the whole window.
 *
 * It takes no clicks, and a ring is hollow and lies outside what it rings. Each ring is a named
 * widget, so a screen reader can tell where it is. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_POINTER (jw_pointer_get_type())
G_DECLARE_FINAL_TYPE(JwPointer, jw_pointer, JW, POINTER, GtkWidget)

/* In the window's coordinates. An empty box is left out. */
typedef struct {
  JwRect at, to, ghost;
  const char *at_name, *to_name; /* They must last. */
  bool is_on_card;               /* Then it has no arrow, which would cross the words. */
  GtkWidget *apart; /* What is pointed at, if nothing of the window can be drawn over it. */
} JwPointing;

GtkWidget *jw_pointer_new(void);
void jw_pointer_show(JwPointer *self, const JwPointing *pointing);
