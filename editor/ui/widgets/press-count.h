/* Keeps GTK 4.8 from letting go of a widget that it never saw pressed.
 *
 * GTK counts the presses on each widget, to draw it as held down. It takes one off whichever widget
 * has the pointer when a button comes up, and again when a menu or a drag-and-drop takes over a
 * press. That is another widget if the first has been hidden, or if the pointer has moved on.
 * GTK then warns of "broken accounting", or sends the next click to the wrong place.
 *
 * So the events that could take off too much are withheld, and what is left looking pressed is
 * released by hand. A widget may thus miss the release of one button while another is down. */
#pragma once

/* For every window and popover, GTK's own too. */
void jw_guard_press_counts(void);
