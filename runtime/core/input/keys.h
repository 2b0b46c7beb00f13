/* Every key and gamepad button, under the names that game files and input scripts use.
 *
 * A key is a place on the keyboard, named after what a US keyboard prints there, so WASD is the
 * same four keys on every layout. The mouse's buttons and wheel count as keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* X(id, name, label, a browser's code, USB's number and so SDL's, Linux's number) */
/* clang-format off */
#define JW_KEYS(X) \
  X(A, "a", "A", "KeyA", 4, 30) \
  X(B, "b", "B", "KeyB", 5, 48) \
  X(C, "c", "C", "KeyC", 6, 46) \
  X(D, "d", "D", "KeyD", 7, 32) \
  X(E, "e", "E", "KeyE", 8, 18) \
  X(F, "f", "F", "KeyF", 9, 33) \
  X(G, "g", "G", "KeyG", 10, 34) \
  X(H, "h", "H", "KeyH", 11, 35) \
  X(I, "i", "I", "KeyI", 12, 23) \
  X(J, "j", "J", "KeyJ", 13, 36) \
  X(K, "k", "K", "KeyK", 14, 37) \
  X(L, "l", "L", "KeyL", 15, 38) \
  X(M, "m", "M", "KeyM", 16, 50) \
  X(N, "n", "N", "KeyN", 17, 49) \
  X(O, "o", "O", "KeyO", 18, 24) \
  X(P, "p", "P", "KeyP", 19, 25) \
  X(Q, "q", "Q", "KeyQ", 20, 16) \
  X(R, "r", "R", "KeyR", 21, 19) \
  X(S, "s", "S", "KeyS", 22, 31) \
  X(T, "t", "T", "KeyT", 23, 20) \
  X(U, "u", "U", "KeyU", 24, 22) \
  X(V, "v", "V", "KeyV", 25, 47) \
  X(W, "w", "W", "KeyW", 26, 17) \
  X(X, "x", "X", "KeyX", 27, 45) \
  X(Y, "y", "Y", "KeyY", 28, 21) \
  X(Z, "z", "Z", "KeyZ", 29, 44) \
  X(MINUS, "minus", "-", "Minus", 45, 12) \
  X(EQUALS, "equals", "=", "Equal", 46, 13) \
  X(LEFT_BRACKET, "left-bracket", "[", "BracketLeft", 47, 26) \
  X(RIGHT_BRACKET, "right-bracket", "]", "BracketRight", 48, 27) \
  X(BACKSLASH, "backslash", "\\", "Backslash", 49, 43) \
  X(SEMICOLON, "semicolon", ";", "Semicolon", 51, 39) \
  X(APOSTROPHE, "apostrophe", "'", "Quote", 52, 40) \
  X(BACKTICK, "backtick", "`", "Backquote", 53, 41) \
  X(COMMA, "comma", ",", "Comma", 54, 51) \
  X(FULL_STOP, "full-stop", ".", "Period", 55, 52) \
  X(SLASH, "slash", "/", "Slash", 56, 53) \
  X(EXTRA_BACKSLASH, "extra-backslash", "<", "IntlBackslash", 100, 86) \
  X(RO, "ro", "Ro", "IntlRo", 135, 89) \
  X(YEN, "yen", "Yen", "IntlYen", 137, 124) \
  X(1, "1", "1", "Digit1", 30, 2) \
  X(2, "2", "2", "Digit2", 31, 3) \
  X(3, "3", "3", "Digit3", 32, 4) \
  X(4, "4", "4", "Digit4", 33, 5) \
  X(5, "5", "5", "Digit5", 34, 6) \
  X(6, "6", "6", "Digit6", 35, 7) \
  X(7, "7", "7", "Digit7", 36, 8) \
  X(8, "8", "8", "Digit8", 37, 9) \
  X(9, "9", "9", "Digit9", 38, 10) \
  X(0, "0", "0", "Digit0", 39, 11) \
  X(LEFT, "left", "Left", "ArrowLeft", 80, 105) \
  X(RIGHT, "right", "Right", "ArrowRight", 79, 106) \
  X(UP, "up", "Up", "ArrowUp", 82, 103) \
  X(DOWN, "down", "Down", "ArrowDown", 81, 108) \
  X(SPACE, "space", "Space", "Space", 44, 57) \
  X(ENTER, "enter", "Enter", "Enter", 40, 28) \
  X(ESCAPE, "escape", "Esc", "Escape", 41, 1) \
  X(BACKSPACE, "backspace", "Backspace", "Backspace", 42, 14) \
  X(TAB, "tab", "Tab", "Tab", 43, 15) \
  X(LEFT_SHIFT, "left-shift", "Left Shift", "ShiftLeft", 225, 42) \
  X(RIGHT_SHIFT, "right-shift", "Right Shift", "ShiftRight", 229, 54) \
  X(LEFT_CTRL, "left-ctrl", "Left Ctrl", "ControlLeft", 224, 29) \
  X(RIGHT_CTRL, "right-ctrl", "Right Ctrl", "ControlRight", 228, 97) \
  X(LEFT_ALT, "left-alt", "Left Alt", "AltLeft", 226, 56) \
  X(RIGHT_ALT, "right-alt", "Right Alt", "AltRight", 230, 100) \
  X(CAPS_LOCK, "caps-lock", "Caps Lock", "CapsLock", 57, 58) \
  X(MENU, "menu", "Menu", "ContextMenu", 101, 127) \
  X(PAUSE, "pause", "Pause", "Pause", 72, 119) \
  X(INSERT, "insert", "Insert", "Insert", 73, 110) \
  X(DELETE, "delete", "Delete", "Delete", 76, 111) \
  X(HOME, "home", "Home", "Home", 74, 102) \
  X(END, "end", "End", "End", 77, 107) \
  X(PAGE_UP, "page-up", "Page Up", "PageUp", 75, 104) \
  X(PAGE_DOWN, "page-down", "Page Down", "PageDown", 78, 109) \
  X(F1, "f1", "F1", "F1", 58, 59) \
  X(F2, "f2", "F2", "F2", 59, 60) \
  X(F3, "f3", "F3", "F3", 60, 61) \
  X(F4, "f4", "F4", "F4", 61, 62) \
  X(F5, "f5", "F5", "F5", 62, 63) \
  X(F6, "f6", "F6", "F6", 63, 64) \
  X(F7, "f7", "F7", "F7", 64, 65) \
  X(F8, "f8", "F8", "F8", 65, 66) \
  X(F9, "f9", "F9", "F9", 66, 67) \
  X(F10, "f10", "F10", "F10", 67, 68) \
  X(F11, "f11", "F11", "F11", 68, 87) \
  X(F12, "f12", "F12", "F12", 69, 88) \
  X(KEYPAD_1, "keypad-1", "Keypad 1", "Numpad1", 89, 79) \
  X(KEYPAD_2, "keypad-2", "Keypad 2", "Numpad2", 90, 80) \
  X(KEYPAD_3, "keypad-3", "Keypad 3", "Numpad3", 91, 81) \
  X(KEYPAD_4, "keypad-4", "Keypad 4", "Numpad4", 92, 75) \
  X(KEYPAD_5, "keypad-5", "Keypad 5", "Numpad5", 93, 76) \
  X(KEYPAD_6, "keypad-6", "Keypad 6", "Numpad6", 94, 77) \
  X(KEYPAD_7, "keypad-7", "Keypad 7", "Numpad7", 95, 71) \
  X(KEYPAD_8, "keypad-8", "Keypad 8", "Numpad8", 96, 72) \
  X(KEYPAD_9, "keypad-9", "Keypad 9", "Numpad9", 97, 73) \
  X(KEYPAD_0, "keypad-0", "Keypad 0", "Numpad0", 98, 82) \
  X(KEYPAD_DIVIDE, "keypad-divide", "Keypad /", "NumpadDivide", 84, 98) \
  X(KEYPAD_MULTIPLY, "keypad-multiply", "Keypad *", "NumpadMultiply", 85, 55) \
  X(KEYPAD_MINUS, "keypad-minus", "Keypad -", "NumpadSubtract", 86, 74) \
  X(KEYPAD_PLUS, "keypad-plus", "Keypad +", "NumpadAdd", 87, 78) \
  X(KEYPAD_ENTER, "keypad-enter", "Keypad Enter", "NumpadEnter", 88, 96) \
  X(KEYPAD_POINT, "keypad-point", "Keypad .", "NumpadDecimal", 99, 83) \
  X(MOUSE_LEFT, "mouse-left", "Left Click", "", 0, 0) \
  X(MOUSE_MIDDLE, "mouse-middle", "Middle Click", "", 0, 0) \
  X(MOUSE_RIGHT, "mouse-right", "Right Click", "", 0, 0) \
  X(WHEEL_UP, "wheel-up", "Wheel Up", "", 0, 0) \
  X(WHEEL_DOWN, "wheel-down", "Wheel Down", "", 0, 0)

/* X(id, name, label), in the order of a browser's standard gamepad, and then each way that a stick
 * leans. The face buttons go by their places on an Xbox pad. */
#define JW_PAD_BUTTONS(X) \
  X(A, "a", "A") \
  X(B, "b", "B") \
  X(X, "x", "X") \
  X(Y, "y", "Y") \
  X(LEFT_SHOULDER, "left-shoulder", "LB") \
  X(RIGHT_SHOULDER, "right-shoulder", "RB") \
  X(LEFT_TRIGGER, "left-trigger", "LT") \
  X(RIGHT_TRIGGER, "right-trigger", "RT") \
  X(BACK, "back", "Back") \
  X(START, "start", "Start") \
  X(STICK_CLICK, "stick-click", "Stick Click") \
  X(RIGHT_STICK_CLICK, "right-stick-click", "Right Stick Click") \
  X(UP, "up", "Up") \
  X(DOWN, "down", "Down") \
  X(LEFT, "left", "Left") \
  X(RIGHT, "right", "Right") \
  X(STICK_LEFT, "stick-left", "Stick Left") \
  X(STICK_RIGHT, "stick-right", "Stick Right") \
  X(STICK_UP, "stick-up", "Stick Up") \
  X(STICK_DOWN, "stick-down", "Stick Down") \
  X(RIGHT_STICK_LEFT, "right-stick-left", "Right Stick Left") \
  X(RIGHT_STICK_RIGHT, "right-stick-right", "Right Stick Right") \
  X(RIGHT_STICK_UP, "right-stick-up", "Right Stick Up") \
  X(RIGHT_STICK_DOWN, "right-stick-down", "Right Stick Down")
/* clang-format on */

#define JW_KEY_ID(id, ...) JW_KEY_##id,
typedef enum { JW_NO_KEY, JW_KEYS(JW_KEY_ID) JW_KEY_COUNT } JwKey;
#undef JW_KEY_ID

#define JW_PAD_ID(id, ...) JW_PAD_##id,
typedef enum { JW_NO_PAD_BUTTON, JW_PAD_BUTTONS(JW_PAD_ID) JW_PAD_BUTTON_COUNT } JwPadButton;
#undef JW_PAD_ID

/* Keys and gamepad buttons are both controls, numbered from 1 on their own device. */
typedef enum { JW_KEYBOARD, JW_GAMEPAD, JW_DEVICE_COUNT } JwDevice;

static inline uint32_t jw_control_count(JwDevice device) {
  return device == JW_KEYBOARD ? JW_KEY_COUNT : JW_PAD_BUTTON_COUNT;
}

/* Each is empty for a number that is no control's. A label is ASCII, as a US keyboard has it. */
const char *jw_control_name(JwDevice device, uint32_t control);
const char *jw_control_label(JwDevice device, uint32_t control);

/* In any letter case. 0 for a name that is not known. */
uint32_t jw_control_named(JwDevice device, const char *text, size_t size);

/* Whether a text is this name, ignoring the case of ASCII letters. */
bool jw_is_spelt(const char *name, const char *text, size_t size);

/* Whether layouts differ in what they print on the key. */
static inline bool jw_key_varies(JwKey key) {
  return key >= JW_KEY_A && key <= JW_KEY_YEN;
}

static inline bool jw_key_is_mouse(JwKey key) {
  return key >= JW_KEY_MOUSE_LEFT && key <= JW_KEY_WHEEL_DOWN;
}
