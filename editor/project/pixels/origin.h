#pragma once

#include "editor/project/project.h"

/* Moves a type's origin over its picture. Its hitbox stays on the picture, and the pictures of its
 * objects stay where they are in their rooms. */
void jw_project_move_origin(JwProject *project, int id, JwPixel to);
