/* Keys, the mouse, gamepads, actions, events and steps. */
#ifndef REVOLVE_INPUT_H
#define REVOLVE_INPUT_H

#include "base.h"

/* A key by its place on the keyboard, named as on a US layout. The numbers are USB HID usages. */
enum {
    RV_KEY_A = 4, RV_KEY_B = 5, RV_KEY_C = 6, RV_KEY_D = 7,
    RV_KEY_E = 8, RV_KEY_F = 9, RV_KEY_G = 10, RV_KEY_H = 11,
    RV_KEY_I = 12, RV_KEY_J = 13, RV_KEY_K = 14, RV_KEY_L = 15,
    RV_KEY_M = 16, RV_KEY_N = 17, RV_KEY_O = 18, RV_KEY_P = 19,
    RV_KEY_Q = 20, RV_KEY_R = 21, RV_KEY_S = 22, RV_KEY_T = 23,
    RV_KEY_U = 24, RV_KEY_V = 25, RV_KEY_W = 26, RV_KEY_X = 27,
    RV_KEY_Y = 28, RV_KEY_Z = 29, RV_KEY_DIGIT_1 = 30, RV_KEY_DIGIT_2 = 31,
    RV_KEY_DIGIT_3 = 32, RV_KEY_DIGIT_4 = 33, RV_KEY_DIGIT_5 = 34, RV_KEY_DIGIT_6 = 35,
    RV_KEY_DIGIT_7 = 36, RV_KEY_DIGIT_8 = 37, RV_KEY_DIGIT_9 = 38, RV_KEY_DIGIT_0 = 39,
    RV_KEY_RETURN = 40, RV_KEY_ESCAPE = 41, RV_KEY_BACKSPACE = 42, RV_KEY_TAB = 43,
    RV_KEY_SPACE = 44, RV_KEY_MINUS = 45, RV_KEY_EQUALS = 46, RV_KEY_LEFT_BRACKET = 47,
    RV_KEY_RIGHT_BRACKET = 48, RV_KEY_BACKSLASH = 49, RV_KEY_SEMICOLON = 51, RV_KEY_APOSTROPHE = 52,
    RV_KEY_GRAVE = 53, RV_KEY_COMMA = 54, RV_KEY_PERIOD = 55, RV_KEY_SLASH = 56,
    RV_KEY_CAPS_LOCK = 57, RV_KEY_F1 = 58, RV_KEY_F2 = 59, RV_KEY_F3 = 60,
    RV_KEY_F4 = 61, RV_KEY_F5 = 62, RV_KEY_F6 = 63, RV_KEY_F7 = 64,
    RV_KEY_F8 = 65, RV_KEY_F9 = 66, RV_KEY_F10 = 67, RV_KEY_F11 = 68,
    RV_KEY_F12 = 69, RV_KEY_PRINT_SCREEN = 70, RV_KEY_SCROLL_LOCK = 71, RV_KEY_PAUSE = 72,
    RV_KEY_INSERT = 73, RV_KEY_HOME = 74, RV_KEY_PAGE_UP = 75, RV_KEY_DELETE = 76,
    RV_KEY_END = 77, RV_KEY_PAGE_DOWN = 78, RV_KEY_RIGHT = 79, RV_KEY_LEFT = 80,
    RV_KEY_DOWN = 81, RV_KEY_UP = 82, RV_KEY_NUM_LOCK = 83, RV_KEY_KEYPAD_DIVIDE = 84,
    RV_KEY_KEYPAD_MULTIPLY = 85, RV_KEY_KEYPAD_MINUS = 86, RV_KEY_KEYPAD_PLUS = 87, RV_KEY_KEYPAD_ENTER = 88,
    RV_KEY_KEYPAD_1 = 89, RV_KEY_KEYPAD_2 = 90, RV_KEY_KEYPAD_3 = 91, RV_KEY_KEYPAD_4 = 92,
    RV_KEY_KEYPAD_5 = 93, RV_KEY_KEYPAD_6 = 94, RV_KEY_KEYPAD_7 = 95, RV_KEY_KEYPAD_8 = 96,
    RV_KEY_KEYPAD_9 = 97, RV_KEY_KEYPAD_0 = 98, RV_KEY_KEYPAD_PERIOD = 99, RV_KEY_ISO_BACKSLASH = 100,
    RV_KEY_APPLICATION = 101, RV_KEY_LEFT_CTRL = 224, RV_KEY_LEFT_SHIFT = 225, RV_KEY_LEFT_ALT = 226,
    RV_KEY_LEFT_META = 227, RV_KEY_RIGHT_CTRL = 228, RV_KEY_RIGHT_SHIFT = 229, RV_KEY_RIGHT_ALT = 230,
    RV_KEY_RIGHT_META = 231,
    RV_KEY_LIMIT = 256
};

enum { RV_MOUSE_LEFT, RV_MOUSE_MIDDLE, RV_MOUSE_RIGHT, RV_MOUSE_BACK, RV_MOUSE_FORWARD, RV_MOUSE_LIMIT = 8 };

/* A gamepad's buttons by their places, and the halves of its axes, which count as held from half way. */
enum {
    RV_PAD_SOUTH, RV_PAD_EAST, RV_PAD_WEST, RV_PAD_NORTH, RV_PAD_BACK, RV_PAD_GUIDE, RV_PAD_START, RV_PAD_LEFT_STICK,
    RV_PAD_RIGHT_STICK, RV_PAD_LEFT_SHOULDER, RV_PAD_RIGHT_SHOULDER, RV_PAD_UP, RV_PAD_DOWN, RV_PAD_LEFT, RV_PAD_RIGHT,
    RV_STICK_LEFT = 16, RV_STICK_RIGHT, RV_STICK_UP, RV_STICK_DOWN, RV_RIGHT_STICK_LEFT, RV_RIGHT_STICK_RIGHT,
    RV_RIGHT_STICK_UP, RV_RIGHT_STICK_DOWN, RV_LEFT_TRIGGER, RV_RIGHT_TRIGGER,
    RV_PAD_LIMIT = 32
};

/* A stick goes from -1 to 1, to the right and down, and a trigger from 0 to 1. */
enum {
    RV_AXIS_LEFT_X, RV_AXIS_LEFT_Y, RV_AXIS_RIGHT_X, RV_AXIS_RIGHT_Y, RV_AXIS_LEFT_TRIGGER, RV_AXIS_RIGHT_TRIGGER,
    RV_AXIS_LIMIT
};

enum { RV_MAX_PADS = 4, RV_MAX_ACTIONS = 32 };

/* The bits of a key, an action or a button during one step. A tap shorter than a step has all three. */
enum { RV_DOWN = 1, RV_PRESSED = 2, RV_RELEASED = 4 };

enum {
    RV_EVENT_KEY_DOWN,      /* code, repeat */
    RV_EVENT_KEY_UP,        /* code */
    RV_EVENT_TEXT,          /* text; only after rv_set_text_input */
    RV_EVENT_MOUSE_DOWN,    /* code, x, y */
    RV_EVENT_MOUSE_UP,      /* code, x, y */
    RV_EVENT_MOUSE_MOVE,    /* x, y */
    RV_EVENT_WHEEL,         /* x, y in notches, to the right and away from the user */
    RV_EVENT_MOUSE_DELTA,   /* x, y; only while the mouse is relative */
    RV_EVENT_COMPOSITION,   /* text that the player is putting together in an input method */
    RV_EVENT_PAD_DOWN,      /* pad, code */
    RV_EVENT_PAD_UP,        /* pad, code */
    RV_EVENT_PAD_MOVE,      /* pad, code for the axis, x */
    RV_EVENT_PAD_CONNECTION /* pad, code 1 or 0 */
};

typedef struct rv_event {
    uint32_t size;
    uint32_t type; /* later versions add types; ignore those that you don't know */
    uint32_t code; /* RV_KEY_*, RV_MOUSE_*, RV_PAD_* or RV_AXIS_* */
    uint32_t repeat;
    float x, y;
    uint64_t text_length;
    const char *text; /* also ends in a zero */
uint32_t pad, reserved;
} rv_event;

typedef struct rv_pad {
    uint32_t connected;
    float axes[RV_AXIS_LIMIT]; /* 0 within the dead zone */
    uint8_t buttons[RV_PAD_LIMIT];
} rv_pad;

/* One fixed step of game time. */
typedef struct rv_tick {
    uint32_t size;
    float seconds;
    uint64_t count; /* steps before this one; it carries on through a redeploy */
    float mouse_x, mouse_y;
    float wheel;
    uint32_t reserved;
    uint8_t buttons[RV_MOUSE_LIMIT];
    uint8_t keys[RV_KEY_LIMIT];
float mouse_dx, mouse_dy; /* while the mouse is relative */
    rv_pad pads[RV_MAX_PADS];
    uint8_t actions[RV_MAX_ACTIONS];     /* in the order of the scene's `actions` in bnd.bnd */
    float action_values[RV_MAX_ACTIONS]; /* how far each is held, from 0 to 1 */
} rv_tick;

static inline bool rv_action_down(const rv_tick *tick, int action) { return (tick->actions[action] & RV_DOWN) != 0; }
static inline bool rv_action_pressed(const rv_tick *tick, int action) { return (tick->actions[action] & RV_PRESSED) != 0; }

/* The value of the second action, less that of the first. */
static inline float rv_action_axis(const rv_tick *tick, int negative, int positive) {
    return tick->action_values[positive] - tick->action_values[negative];
}

static inline bool rv_key_down(const rv_tick *tick, uint8_t key) { return (tick->keys[key] & RV_DOWN) != 0; }
static inline bool rv_key_pressed(const rv_tick *tick, uint8_t key) { return (tick->keys[key] & RV_PRESSED) != 0; }

/* -1 while the first key is held, 1 while the second is, and 0 for both or neither. */
static inline float rv_axis(const rv_tick *tick, uint8_t negative, uint8_t positive) {
    return (float)((int)rv_key_down(tick, positive) - (int)rv_key_down(tick, negative));
}

#endif
