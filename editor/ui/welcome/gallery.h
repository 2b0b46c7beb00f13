/* The templates and the examples, as cards. Each picture is made by playing its game, on another
 * thread, one at a time and only while the cards show. */
#pragma once

#include "editor/ui/widgets/common.h"

GtkWidget *jw_gallery_new(void);
