/* Where in the window a target is, and getting it into sight or under the keys. */
#pragma once

#include "editor/ui/guide/pointer.h"
#include "editor/ui/guide/survey.h"

/* In the window's coordinates, even for one in a popover. False unless it is wholly in sight. */
bool jw_aim_at(const JwSurvey *survey, const JwGuideTarget *target, JwRect *rect);

/* Likewise for all that the advice points at. */
bool jw_aim_pointer(const JwSurvey *survey, const JwAdvice *advice, JwPointing *pointing);

/* Scrolls, pans or zooms out if it must. */
void jw_aim_bring_into_sight(const JwSurvey *survey, const JwAdvice *advice);

/* Gives the widget that now has the focus, or NULL if it has left that alone. */
GtkWidget *jw_aim_keys_at(const JwSurvey *survey, const JwGuideTarget *target);

bool jw_aim_has_keys(const JwSurvey *survey, const JwGuideTarget *target);
