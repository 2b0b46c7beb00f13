/* What dialogue boxes and menus look like, and where everything in them is.
 *
 * A box is laid out in dots, each of which is `scale` pixels. The layout follows from the pack and
 * the state alone, so pages turn and clicks land alike everywhere. */
#pragma once

#include "runtime/core/screens/dialogue.h"
#include "runtime/core/screens/writing.h"

typedef struct {
  JwBlob font;
  int64_t scale;
  JwArea room;                /* In dots: the display, less a margin. */
  int64_t pitch, text_height; /* Of one line, in dots. */
  JwColour fill;
  JwInk ink, accent;
} JwBoxLook;

enum { JW_BOX_PADDING = 7 };

/* One font for all of a box's texts. */
JwBoxLook jw_box_look(const JwGame *game, const JwDialogue *box);

/* From dots to pixels. */
JwArea jw_box_pixels(const JwBoxLook *look, JwArea dots);

void jw_box_draw_frame(const JwEasel *easel, const JwBoxLook *look, JwArea dots);

/* One of the built-in font's symbols, which looks the same beside either font. */
void jw_box_draw_symbol(const JwEasel *easel, const JwBoxLook *look, uint32_t code, int64_t x,
                        int64_t y);

/* The page of a dialogue box that is in sight, in letters. */
typedef struct {
  int64_t typed, end; /* Up to where it is typed out, and where the next page starts. */
  bool is_last;
} JwPage;

JwPage jw_say_page(const JwGame *game, const JwDialogue *box);

/* The top if the bottom would hide the player, and else the bottom. */
JwSayPlace jw_say_clear_place(const JwGame *game, const JwDialogue *box);

void jw_say_draw(const JwGame *game, const JwDialogue *box, const JwEasel *easel);

/* In dots. */
typedef struct {
  JwBoxLook look;
  JwArea frame, first_row;
  int64_t count, rows; /* Of choices, and of those in sight. */
} JwMenuLayout;

JwMenuLayout jw_menu_layout(const JwGame *game, const JwDialogue *box);

/* The first choice in sight, once the menu has scrolled as far as it must to show the chosen. */
int64_t jw_menu_first_row(const JwMenuLayout *layout, const JwDialogue *box);

void jw_menu_draw(const JwGame *game, const JwDialogue *box, const JwEasel *easel);
