/* An answer's sentences and buttons. The buttons name parts of it by number, in these actions:
 *
 *   why.show, why.seek, why.fix  (u) a reason
 *   why.follow                   (uu) a reason, and one of its follow-ups */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/why/why.h"

GtkWidget *jw_answer_view_new(const JwWhyAnswer *answer);

/* The main buttons, which stay in sight however long the view is. NULL if it has none. */
GtkWidget *jw_answer_buttons_new(const JwWhyAnswer *answer);

/* Whether their views would be alike. */
bool jw_answers_look_alike(const JwWhyAnswer *a, const JwWhyAnswer *b);
