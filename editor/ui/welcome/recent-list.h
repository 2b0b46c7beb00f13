/* The welcome page's recent games. One that has gone stays listed, as its disk may only be
 * unplugged, and can be looked for or taken off. */
#pragma once

#include "editor/ui/widgets/common.h"

GtkWidget *jw_recent_list_new(void);
