/* Placing an object by dragging its type from the sidebar onto the room. */
#pragma once

#include "editor/ui/room/options.h"
#include "editor/ui/room/painter.h"

typedef struct JwObjectDrop JwObjectDrop;

/* It lasts as long as the viewport. */
JwObjectDrop *jw_object_drop_attach(JwViewport *viewport, JwWorkspace *workspace,
                                    JwRoomOptions *options);

/* Shows where the object would land. Gives whether one is being dragged over the room. */
bool jw_object_drop_paint(JwObjectDrop *drop, const JwRoomPainter *painter);
