#include "runtime/core/input/keys.h"

typedef struct {
  char name[20], label[20];
} Words;

#define KEY_WORDS(id, name, label, ...) {name, label},
#define PAD_WORDS(id, name, label) {name, label},
static const Words KEYS[JW_KEY_COUNT] = {{""}, JW_KEYS(KEY_WORDS)};
static const Words PAD_BUTTONS[JW_PAD_BUTTON_COUNT] = {{""}, JW_PAD_BUTTONS(PAD_WORDS)};

static const Words *words_of(JwDevice device, uint32_t control) {
  const Words *table = device == JW_KEYBOARD ? KEYS : PAD_BUTTONS;
  return &table[control < jw_control_count(device) ? control : 0];
}

const char *jw_control_name(JwDevice device, uint32_t control) {
  return words_of(device, control)->name;
}

const char *jw_control_label(JwDevice device, uint32_t control) {
  return words_of(device, control)->label;
}

static int lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool jw_is_spelt(const char *name, const char *text, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (!name[i] || lower(name[i]) != lower(text[i]))
      return false;
  return !name[size];
}

uint32_t jw_control_named(JwDevice device, const char *text, size_t size) {
  for (uint32_t control = 1; control < jw_control_count(device); control++)
    if (jw_is_spelt(jw_control_name(device, control), text, size))
      return control;
  return 0;
}
