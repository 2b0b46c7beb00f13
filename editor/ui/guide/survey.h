/* Finds out where the window is, and finds its controls by the names that the lessons use. */
#pragma once

#include "editor/guide/advice.h"
#include "editor/ui/logic/canvas/canvas.h"

/* The widgets are good until the main loop next runs. */
typedef struct {
  GtkWidget *window;
  GtkWidget *front;   /* The open dialog or popover, or else the window. */
  JwViewport *canvas; /* The main one of the tab that shows, or NULL. */
  JwSituation where;  /* All but how the maker works and what is being played. */
} JwSurvey;

/* It points into itself, so it must stay where it is. */
void jw_survey_take(JwSurvey *survey, GtkWidget *window, AdwViewStack *tabs,
                    JwWorkspace *workspace);

/* The widget that is a target, or that it is drawn on. NULL if there is none. */
GtkWidget *jw_survey_find(const JwSurvey *survey, const JwGuideTarget *target);
