/* A part is a piece of a game that is made of settings: a sprite, a sound, a marker, an instrument.
 *
 * A part's settings are listed once, as a macro of lines like
 *
 *   S(member, "attribute", shape, label, help, ...)
 *
 * The core expands that to a struct of words and to the ranges that the loader verifies. The editor
 * expands it to a form, from which the file format, the checks, renaming, the inspector and the
 * reference all derive. What follows the shape is for the editor alone, and never reaches a player:
 *
 *   .choices = JW_CHOICES({"name", N_("label")}, ...)   for a choice; the default comes first
 *   .unit = N_("pixels")                                shown beside a number
 *   .text = "..."                                       the default of a text, a name or words
 *   .only_for = "kind=number bar"                       it applies only with one of these values */
#pragma once

#include "runtime/core/values.h"

/* What a name may be the name of. */
typedef enum {
  JW_NAMES_NOTHING,
  JW_NAMES_TYPE,
  JW_NAMES_ROOM,
  JW_NAMES_LOCATION,
  JW_NAMES_SCREEN,
  JW_NAMES_OWNER, /* Of variables: an object type, a room or a screen. */
  JW_NAMES_SPRITE,
  JW_NAMES_ANIMATION,
  JW_NAMES_SOUND,
  JW_NAMES_TILE,
  JW_NAMES_BRUSH,
  JW_NAMES_LAYER,
  JW_NAMES_MARKER,
  JW_NAMES_PATH,
  JW_NAMES_OBJECT, /* One that is placed. */
  JW_NAMES_INSTRUMENT,
  JW_NAMES_ACTION,
  JW_NAMES_KEY,
  JW_NAMES_PAD_BUTTON,
  JW_NAMES_SUBGRAPH,
  JW_NAMES_BEHAVIOUR,
  JW_NAMES_SHOWN_VARIABLE, /* The game's, or one of the screen that the part is on. */
  /* The rest are made up by using them, so none is unknown. */
  JW_NAMES_MESSAGE,
  JW_NAMES_TAG,
  JW_NAMES_OVERLAP_LAYER,
  JW_NAMES_EVENT, /* Of an animation or a path. */
  JW_NAMES_COUNT,
  JW_NAMES_FIRST_MADE_UP = JW_NAMES_MESSAGE,
} JwNames;

/* What the word of each kind of setting holds. */
typedef enum {
  JW_SETTING_NUMBER,  /* A JwNumber. */
  JW_SETTING_WHOLE,   /* The whole number itself. */
  JW_SETTING_TRUTH,   /* 0 or 1. */
  JW_SETTING_CHOICE,  /* Its place in the list. */
  JW_SETTING_COLOUR,  /* A JwColour. */
  JW_SETTING_TEXT,    /* A text. */
  JW_SETTING_NAME,    /* A text, or 0. What it names may not exist. */
  JW_SETTING_NAMES,   /* A list of texts. */
  JW_SETTING_NUMBERS, /* A list of JwNumber, whose range only the editor checks. */
} JwSettingKind;

typedef struct {
  JwSettingKind kind;
  int64_t least, most, fallback; /* As the word holds them. */
  JwNames names;
} JwShape;

/* clang-format off */
#define JW_A_NUMBER(least, most, fallback) \
  {JW_SETTING_NUMBER, (least) * JW_ONE, (most) * JW_ONE, (int64_t)((fallback) * JW_ONE)}
#define JW_A_WHOLE(least, most, fallback) {JW_SETTING_WHOLE, least, most, fallback}
#define JW_A_TRUTH(fallback) {JW_SETTING_TRUTH, 0, 1, fallback}
#define JW_A_CHOICE(count) {JW_SETTING_CHOICE, 0, (count) - 1}
#define JW_A_COLOUR(fallback) {JW_SETTING_COLOUR, 0, UINT32_MAX, fallback}
#define JW_A_TEXT {JW_SETTING_TEXT, 0, JW_NUMBER_MAX}
#define JW_A_NAME(names) {JW_SETTING_NAME, 0, JW_NUMBER_MAX, 0, JW_NAMES_##names}
#define JW_SOME_NAMES(names) {JW_SETTING_NAMES, 0, JW_NUMBER_MAX, 0, JW_NAMES_##names}
#define JW_SOME_NUMBERS(least, most) {JW_SETTING_NUMBERS, (least) * JW_ONE, (most) * JW_ONE}
/* clang-format on */

/* 0xAARRGGBB, with colours not multiplied by alpha. */
typedef uint32_t JwColour;

/* With no picture the size is 0 by 0, and a box of the colour is drawn. */
typedef struct {
  JwColour colour;
  uint32_t width, height;
  const JwColour *pixels;
} JwPackLook;

typedef struct {
  const uint8_t *bytes;
  uint32_t size;
} JwBlob;

/* Every part's struct starts with this. */
typedef struct JwPackPart {
  JwValue name;
  uint32_t kind; /* A JwPartKind. */
  uint32_t child_count;
  const struct JwPackPart *const *children; /* In the order of the file. */
  JwPackLook look;                          /* For a part with a picture. */
  JwBlob data;                              /* For a part that holds a file. */
} JwPackPart;

#define JW_SETTING_MEMBER(member, ...) int64_t member;
#define JW_PART(Struct, SETTINGS) \
  typedef struct {                \
    JwPackPart part;              \
    SETTINGS(JW_SETTING_MEMBER)   \
  } Struct

/* Where in a part's struct a setting's word is. */
static inline size_t jw_part_offset(uint32_t setting) {
  return sizeof(JwPackPart) + setting * sizeof(int64_t);
}

/* The first child of that kind and name, or NULL, and its place or -1. See names.h. */
const void *jw_child_named(const JwPool *names, const JwPackPart *parent, uint32_t kind,
                           JwValue name);
int64_t jw_child_place(const JwPool *names, const JwPackPart *parent, uint32_t kind, JwValue name);

/* The next child of that kind from `*at`, which starts as 0, or NULL. */
const void *jw_pack_next_child(const JwPackPart *parent, uint32_t kind, uint32_t *at);

#define JW_EACH_CHILD(Struct, child, parent, kind)                                \
  for (uint32_t child##_at = 0, child##_once = 1; child##_once; child##_once = 0) \
    for (const Struct *child; (child = jw_pack_next_child(parent, kind, &child##_at));)
