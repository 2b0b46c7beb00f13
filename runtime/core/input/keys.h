/* Every key and gamepad button, under the names that game files and input scripts use.
 *
 * A key is a place on the keyboard, named after what a US keyboard prints there, so WASD is the
 * same four keys on every layout. The mouse's buttons and wheel count as keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ROW(id, name, label, a browser's code, USB's number and so SDL's, Linux's number) */
/* clang-format off */
#define JW_KEYS(ROW) \
  ROW(A, "a", "A", "KeyA", 4, 30) \
  ROW(B, "b", "B", "KeyB", 5, 48) \
  ROW(C, "c", "C", "KeyC", 6, 46) \
  ROW(D, "d", "D", "KeyD", 7, 32) \
  ROW(E, "e", "E", "KeyE", 8, 18) \
  ROW(F, "f", "F", "KeyF", 9, 33) \
  ROW(G, "g", "G", "KeyG", 10, 34) \
  ROW(H, "h", "H", "KeyH", 11, 35) \
  ROW(I, "i", "I", "KeyI", 12, 23) \
  ROW(J, "j", "J", "KeyJ", 13, 36) \
  ROW(K, "k", "K", "KeyK", 14, 37) \
  ROW(L, "l", "L", "KeyL", 15, 38) \
  ROW(M, "m", "M", "KeyM", 16, 50) \
  ROW(N, "n", "N", "KeyN", 17, 49) \
  ROW(O, "o", "O", "KeyO", 18, 24) \
  ROW(P, "p", "P", "KeyP", 19, 25) \
  ROW(Q, "q", "Q", "KeyQ", 20, 16) \
  ROW(R, "r", "R", "KeyR", 21, 19) \
  ROW(S, "s", "S", "KeyS", 22, 31) \
  ROW(T, "t", "T", "KeyT", 23, 20) \
  ROW(U, "u", "U", "KeyU", 24, 22) \
  ROW(V, "v", "V", "KeyV", 25, 47) \
  ROW(W, "w", "W", "KeyW", 26, 17) \
  ROW(X, "x", "X", "KeyX", 27, 45) \
  ROW(Y, "y", "Y", "KeyY", 28, 21) \
  ROW(Z, "z", "Z", "KeyZ", 29, 44) \
  ROW(MINUS, "minus", "-", "Minus", 45, 12) \
  ROW(EQUALS, "equals", "=", "Equal", 46, 13) \
  ROW(LEFT_BRACKET, "left-bracket", "[", "BracketLeft", 47, 26) \
  ROW(RIGHT_BRACKET, "right-bracket", "]", "BracketRight", 48, 27) \
  ROW(BACKSLASH, "backslash", "\\", "Backslash", 49, 43) \
  ROW(SEMICOLON, "semicolon", ";", "Semicolon", 51, 39) \
  ROW(APOSTROPHE, "apostrophe", "'", "Quote", 52, 40) \
  ROW(BACKTICK, "backtick", "`", "Backquote", 53, 41) \
  ROW(COMMA, "comma", ",", "Comma", 54, 51) \
  ROW(FULL_STOP, "full-stop", ".", "Period", 55, 52) \
  ROW(SLASH, "slash", "/", "Slash", 56, 53) \
  ROW(EXTRA_BACKSLASH, "extra-backslash", "<", "IntlBackslash", 100, 86) \
  ROW(RO, "ro", "Ro", "IntlRo", 135, 89) \
  ROW(YEN, "yen", "Yen", "IntlYen", 137, 124) \
  ROW(1, "1", "1", "Digit1", 30, 2) \
  ROW(2, "2", "2", "Digit2", 31, 3) \
  ROW(3, "3", "3", "Digit3", 32, 4) \
  ROW(4, "4", "4", "Digit4", 33, 5) \
  ROW(5, "5", "5", "Digit5", 34, 6) \
  ROW(6, "6", "6", "Digit6", 35, 7) \
  ROW(7, "7", "7", "Digit7", 36, 8) \
  ROW(8, "8", "8", "Digit8", 37, 9) \
  ROW(9, "9", "9", "Digit9", 38, 10) \
  ROW(0, "0", "0", "Digit0", 39, 11) \
  ROW(LEFT, "left", "Left", "ArrowLeft", 80, 105) \
  ROW(RIGHT, "right", "Right", "ArrowRight", 79, 106) \
  ROW(UP, "up", "Up", "ArrowUp", 82, 103) \
  ROW(DOWN, "down", "Down", "ArrowDown", 81, 108) \
  ROW(SPACE, "space", "Space", "Space", 44, 57) \
  ROW(ENTER, "enter", "Enter", "Enter", 40, 28) \
  ROW(ESCAPE, "escape", "Esc", "Escape", 41, 1) \
  ROW(BACKSPACE, "backspace", "Backspace", "Backspace", 42, 14) \
  ROW(TAB, "tab", "Tab", "Tab", 43, 15) \
  ROW(LEFT_SHIFT, "left-shift", "Left Shift", "ShiftLeft", 225, 42) \
  ROW(RIGHT_SHIFT, "right-shift", "Right Shift", "ShiftRight", 229, 54) \
  ROW(LEFT_CTRL, "left-ctrl", "Left Ctrl", "ControlLeft", 224, 29) \
  ROW(RIGHT_CTRL, "right-ctrl", "Right Ctrl", "ControlRight", 228, 97) \
  ROW(LEFT_ALT, "left-alt", "Left Alt", "AltLeft", 226, 56) \
  ROW(RIGHT_ALT, "right-alt", "Right Alt", "AltRight", 230, 100) \
  ROW(CAPS_LOCK, "caps-lock", "Caps Lock", "CapsLock", 57, 58) \
  ROW(MENU, "menu", "Menu", "ContextMenu", 101, 127) \
  ROW(PAUSE, "pause", "Pause", "Pause", 72, 119) \
  ROW(INSERT, "insert", "Insert", "Insert", 73, 110) \
  ROW(DELETE, "delete", "Delete", "Delete", 76, 111) \
  ROW(HOME, "home", "Home", "Home", 74, 102) \
  ROW(END, "end", "End", "End", 77, 107) \
  ROW(PAGE_UP, "page-up", "Page Up", "PageUp", 75, 104) \
  ROW(PAGE_DOWN, "page-down", "Page Down", "PageDown", 78, 109) \
  ROW(F1, "f1", "F1", "F1", 58, 59) \
  ROW(F2, "f2", "F2", "F2", 59, 60) \
  ROW(F3, "f3", "F3", "F3", 60, 61) \
  ROW(F4, "f4", "F4", "F4", 61, 62) \
  ROW(F5, "f5", "F5", "F5", 62, 63) \
  ROW(F6, "f6", "F6", "F6", 63, 64) \
  ROW(F7, "f7", "F7", "F7", 64, 65) \
  ROW(F8, "f8", "F8", "F8", 65, 66) \
  ROW(F9, "f9", "F9", "F9", 66, 67) \
  ROW(F10, "f10", "F10", "F10", 67, 68) \
  ROW(F11, "f11", "F11", "F11", 68, 87) \
  ROW(F12, "f12", "F12", "F12", 69, 88) \
  ROW(KEYPAD_1, "keypad-1", "Keypad 1", "Numpad1", 89, 79) \
  ROW(KEYPAD_2, "keypad-2", "Keypad 2", "Numpad2", 90, 80) \
  ROW(KEYPAD_3, "keypad-3", "Keypad 3", "Numpad3", 91, 81) \
  ROW(KEYPAD_4, "keypad-4", "Keypad 4", "Numpad4", 92, 75) \
  ROW(KEYPAD_5, "keypad-5", "Keypad 5", "Numpad5", 93, 76) \
  ROW(KEYPAD_6, "keypad-6", "Keypad 6", "Numpad6", 94, 77) \
  ROW(KEYPAD_7, "keypad-7", "Keypad 7", "Numpad7", 95, 71) \
  ROW(KEYPAD_8, "keypad-8", "Keypad 8", "Numpad8", 96, 72) \
  ROW(KEYPAD_9, "keypad-9", "Keypad 9", "Numpad9", 97, 73) \
  ROW(KEYPAD_0, "keypad-0", "Keypad 0", "Numpad0", 98, 82) \
  ROW(KEYPAD_DIVIDE, "keypad-divide", "Keypad /", "NumpadDivide", 84, 98) \
  ROW(KEYPAD_MULTIPLY, "keypad-multiply", "Keypad *", "NumpadMultiply", 85, 55) \
  ROW(KEYPAD_MINUS, "keypad-minus", "Keypad -", "NumpadSubtract", 86, 74) \
  ROW(KEYPAD_PLUS, "keypad-plus", "Keypad +", "NumpadAdd", 87, 78) \
  ROW(KEYPAD_ENTER, "keypad-enter", "Keypad Enter", "NumpadEnter", 88, 96) \
  ROW(KEYPAD_POINT, "keypad-point", "Keypad .", "NumpadDecimal", 99, 83) \
  ROW(MOUSE_LEFT, "mouse-left", "Left Click", "", 0, 0) \
  ROW(MOUSE_MIDDLE, "mouse-middle", "Middle Click", "", 0, 0) \
  ROW(MOUSE_RIGHT, "mouse-right", "Right Click", "", 0, 0) \
  ROW(WHEEL_UP, "wheel-up", "Wheel Up", "", 0, 0) \
  ROW(WHEEL_DOWN, "wheel-down", "Wheel Down", "", 0, 0)

/* ROW(id, name, label), in the order of a browser's standard gamepad, and then each way that a
 * stick leans. The face buttons go by their places on an Xbox pad. */
#define JW_PAD_BUTTONS(ROW) \
  ROW(A, "a", "A") \
  ROW(B, "b", "B") \
  ROW(X, "x", "X") \
  ROW(Y, "y", "Y") \
  ROW(LEFT_SHOULDER, "left-shoulder", "LB") \
  ROW(RIGHT_SHOULDER, "right-shoulder", "RB") \
  ROW(LEFT_TRIGGER, "left-trigger", "LT") \
  ROW(RIGHT_TRIGGER, "right-trigger", "RT") \
  ROW(BACK, "back", "Back") \
  ROW(START, "start", "Start") \
  ROW(STICK_CLICK, "stick-click", "Stick Click") \
  ROW(RIGHT_STICK_CLICK, "right-stick-click", "Right Stick Click") \
  ROW(UP, "up", "Up") \
  ROW(DOWN, "down", "Down") \
  ROW(LEFT, "left", "Left") \
  ROW(RIGHT, "right", "Right") \
  ROW(STICK_LEFT, "stick-left", "Stick Left") \
  ROW(STICK_RIGHT, "stick-right", "Stick Right") \
  ROW(STICK_UP, "stick-up", "Stick Up") \
  ROW(STICK_DOWN, "stick-down", "Stick Down") \
  ROW(RIGHT_STICK_LEFT, "right-stick-left", "Right Stick Left") \
  ROW(RIGHT_STICK_RIGHT, "right-stick-right", "Right Stick Right") \
  ROW(RIGHT_STICK_UP, "right-stick-up", "Right Stick Up") \
  ROW(RIGHT_STICK_DOWN, "right-stick-down", "Right Stick Down")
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
