/*
 * revolve.h: all that a native scene needs. C11 or C++11, with nothing to link against.
 *
 * A module is a shared library that exports one function, rv_entry. It returns a table of scenes, and each scene is a
 * table of optional functions. For every instance of a scene the host loads a private copy of the library, zeroes
 * instance_size bytes for `self`, and calls
 *
 *     load, then restore if it continues an earlier version,
 *     in each frame: input for each event, update for each step that is due, and render,
 *     save at any time between frames,
 *     cleanup, even if load failed.
 *
 * Then it unloads the library. `revolve new c DIR` writes a whole example.
 *
 * Threads: every call comes on one thread. Host functions work on that thread, during such a call, and fail elsewhere.
 * Memory: a pointer is borrowed for its call, in both directions, except that `host` lasts until cleanup returns.
 * Text is UTF-8. The origin is the top left, y points down, angles are radians, clockwise, colours are 0xAARRGGBB.
 * The host is usually another process, so a module has no window, no GPU and no pointer into the platform.
 */
#ifndef REVOLVE_H
#define REVOLVE_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A host runs modules of its own major version, up to its own minor version. Tables only grow, at their ends. */
#define RV_ABI_MAJOR 1
#define RV_ABI_MINOR 0

#ifdef _WIN32
#define RV_EXPORT __declspec(dllexport)
#else
#define RV_EXPORT __attribute__((visibility("default")))
#endif

/* After RV_FAIL the host reports the message of rv_fail, or of the host function that failed last. */
typedef int32_t rv_status;
enum { RV_OK = 0, RV_FAIL = -1 };

/* What input and update ask for; RV_FAIL ends the scene with a fault. rv_go and rv_push name the target. */
typedef int32_t rv_command;
enum { RV_STAY = 0, RV_GO = 1, RV_PUSH = 2, RV_POP = 3, RV_EXIT = 4 };

/* Input */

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

/* The bits of a key or a button during one step. A tap shorter than a step has all three. */
enum { RV_DOWN = 1, RV_PRESSED = 2, RV_RELEASED = 4 };

enum {
    RV_EVENT_KEY_DOWN,   /* code, repeat */
    RV_EVENT_KEY_UP,     /* code */
    RV_EVENT_TEXT,       /* text; only after rv_set_text_input */
    RV_EVENT_MOUSE_DOWN, /* code, x, y */
    RV_EVENT_MOUSE_UP,   /* code, x, y */
    RV_EVENT_MOUSE_MOVE, /* x, y */
    RV_EVENT_WHEEL       /* x, y in notches, to the right and away from the user */
};

typedef struct rv_event {
    uint32_t size;
    uint32_t type; /* later versions add types; ignore those that you don't know */
    uint32_t code; /* RV_KEY_* or RV_MOUSE_* */
    uint32_t repeat;
    float x, y;
    uint64_t text_length;
    const char *text; /* also ends in a zero */
} rv_event;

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
} rv_tick;

static inline bool rv_key_down(const rv_tick *tick, uint8_t key) { return (tick->keys[key] & RV_DOWN) != 0; }
static inline bool rv_key_pressed(const rv_tick *tick, uint8_t key) { return (tick->keys[key] & RV_PRESSED) != 0; }

/* -1 while the first key is held, 1 while the second is, and 0 for both or neither. */
static inline float rv_axis(const rv_tick *tick, uint8_t negative, uint8_t positive) {
    return (float)((int)rv_key_down(tick, positive) - (int)rv_key_down(tick, negative));
}

/* The host */

/* A rectangle of a texture. It lasts until the scene ends, so load it again instead of saving it. */
typedef struct rv_image {
    uint64_t region; /* left, top, right and bottom, 16 bits each */
    uint32_t texture;
    uint16_t width, height;
} rv_image;

enum { RV_FILTER_SMOOTH, RV_FILTER_PIXELS };

typedef uint32_t rv_font;
enum { RV_FONT_REGULAR, RV_FONT_BOLD };

/* The sets of named values. */
enum {
    RV_ARGUMENTS, /* read: what the scene was entered with */
    RV_RESULT,    /* read: what the scene that it pushed ended with */
    RV_SHARED,    /* read and write: the values of the whole game */
    RV_OUTGOING   /* write: the arguments or the result that go with this call's command */
};

typedef struct rv_interface {
    const char *name;
    const void *table;
    uint32_t version;
    uint32_t reserved;
} rv_interface;

/* All that the host offers, as named, versioned tables. The inline functions below are the usual way to them. */
typedef struct rv_host {
    uint32_t size;
    uint32_t interface_count;
    const rv_interface *interfaces;
} rv_host;

/* The table of that name and version, or NULL. Every host has those of this header. */
static inline const void *rv_find(const rv_host *host, const char *name, uint32_t version) {
    for (uint32_t i = 0; i < host->interface_count; i++) {
        if (host->interfaces[i].version == version && strcmp(host->interfaces[i].name, name) == 0) {
            return host->interfaces[i].table;
        }
    }
    return NULL;
}

typedef struct rv_core_v1 {
    uint64_t size;
    rv_status (*log)(const rv_host *host, const char *text, uint64_t length);
    rv_status (*fail)(const rv_host *host, const char *text, uint64_t length);
    rv_status (*last_error)(const rv_host *host, char *text, uint64_t capacity);
    rv_status (*seed)(const rv_host *host, uint64_t *seed);
    rv_status (*set_resolution)(const rv_host *host, int32_t width, int32_t height);
    rv_status (*set_text_input)(const rv_host *host, int32_t on);
    rv_status (*set_target)(const rv_host *host, const char *id, uint64_t length);
    rv_status (*set_fade)(const rv_host *host, float seconds);
    rv_status (*save)(const rv_host *host, int32_t version, const void *bytes, uint64_t size);
} rv_core_v1;

typedef struct rv_assets_v1 {
    uint64_t size;
    rv_status (*load_image)(const rv_host *host, const char *path, uint64_t length, int32_t filter, rv_image *image);
    rv_status (*create_image)(const rv_host *host, int32_t width, int32_t height, const uint32_t *colors,
                              int32_t filter, rv_image *image);
    rv_status (*update_image)(const rv_host *host, const rv_image *image, const uint32_t *colors);
    rv_status (*free_image)(const rv_host *host, const rv_image *image);
    rv_status (*load_font)(const rv_host *host, const char *path, uint64_t length, rv_font *font);
    rv_status (*measure_text)(const rv_host *host, rv_font font, const char *text, uint64_t length, float size,
                              float *width);
} rv_assets_v1;

typedef struct rv_values_v1 {
    uint64_t size;
    rv_status (*get_text)(const rv_host *host, int32_t set, const char *name, uint64_t length, char *text,
                          uint64_t capacity);
    rv_status (*put_text)(const rv_host *host, int32_t set, const char *name, uint64_t length, const char *text,
                          uint64_t text_length);
    rv_status (*get_number)(const rv_host *host, int32_t set, const char *name, uint64_t length, double *number);
    rv_status (*put_number)(const rv_host *host, int32_t set, const char *name, uint64_t length, double number);
} rv_values_v1;

static inline const rv_core_v1 *rv_core(const rv_host *host) { return (const rv_core_v1 *)rv_find(host, "rv.core", 1); }

static inline const rv_assets_v1 *rv_assets(const rv_host *host) {
    return (const rv_assets_v1 *)rv_find(host, "rv.assets", 1);
}

static inline const rv_values_v1 *rv_values(const rv_host *host) {
    return (const rv_values_v1 *)rv_find(host, "rv.values", 1);
}

/* Writes a line to the platform's log. */
static inline void rv_log(const rv_host *host, const char *text) { rv_core(host)->log(host, text, strlen(text)); }

/* Gives the reason for a failure: `return rv_fail(host, "no map");` */
static inline rv_status rv_fail(const rv_host *host, const char *why) {
    return rv_core(host)->fail(host, why, strlen(why));
}

/* Copies the message of the last failure, cut to fit and ending in a zero. */
static inline void rv_last_error(const rv_host *host, char *text, size_t capacity) {
    rv_core(host)->last_error(host, text, capacity);
}

/* A seed for the scene's randomness. Headless runs repeat it. */
static inline uint64_t rv_seed(const rv_host *host) {
    uint64_t seed = 0;
    rv_core(host)->seed(host, &seed);
    return seed;
}

/* Gives the view a fixed size, which is scaled to fit the window. Without one, it is the window, in points. */
static inline rv_status rv_set_resolution(const rv_host *host, int32_t width, int32_t height) {
    return rv_core(host)->set_resolution(host, width, height);
}

static inline void rv_set_text_input(const rv_host *host, bool on) { rv_core(host)->set_text_input(host, on); }

/* `return rv_go(host, "caves");` replaces this scene with another. */
static inline rv_command rv_go(const rv_host *host, const char *id) {
    return rv_core(host)->set_target(host, id, strlen(id)) == RV_OK ? (rv_command)RV_GO : (rv_command)RV_FAIL;
}

/* `return rv_push(host, "pause");` plays another scene on top of this one. */
static inline rv_command rv_push(const rv_host *host, const char *id) {
    return rv_go(host, id) == RV_GO ? (rv_command)RV_PUSH : (rv_command)RV_FAIL;
}

/* Sets how long the fade of this call's command takes, up to 10 seconds; 0 cuts. */
static inline rv_status rv_set_fade(const rv_host *host, float seconds) { return rv_core(host)->set_fade(host, seconds); }

/* In save: adds bytes to the state, 64 MiB at most, and gives the number of its format. */
static inline rv_status rv_save(const rv_host *host, int32_t version, const void *bytes, size_t size) {
    return rv_core(host)->save(host, version, bytes, size);
}

/* Loads a PNG or JPEG file from the bundle. */
static inline rv_status rv_load_image(const rv_host *host, const char *path, int32_t filter, rv_image *image) {
    return rv_assets(host)->load_image(host, path, strlen(path), filter, image);
}

/* Makes an image from width * height colours, row by row from the top. */
static inline rv_status rv_create_image(const rv_host *host, int32_t width, int32_t height, const uint32_t *colors,
                                        int32_t filter, rv_image *image) {
    return rv_assets(host)->create_image(host, width, height, colors, filter, image);
}

/* Replaces the pixels of a created image, or of a region of one. */
static inline rv_status rv_update_image(const rv_host *host, rv_image image, const uint32_t *colors) {
    return rv_assets(host)->update_image(host, &image, colors);
}

/* Frees a created image before the scene ends. */
static inline rv_status rv_free_image(const rv_host *host, rv_image image) {
    return rv_assets(host)->free_image(host, &image);
}

/* A part of an image, such as one frame of a sprite sheet. It must lie within the image. */
static inline rv_image rv_region(rv_image image, uint16_t x, uint16_t y, uint16_t width, uint16_t height) {
    uint64_t left = (image.region + x) & 0xFFFF, top = ((image.region >> 16) + y) & 0xFFFF;
    image.region = left | top << 16 | (left + width) << 32 | (top + height) << 48;
    image.width = width;
    image.height = height;
    return image;
}

/* Loads a TrueType or OpenType file from the bundle. */
static inline rv_status rv_load_font(const rv_host *host, const char *path, rv_font *font) {
    return rv_assets(host)->load_font(host, path, strlen(path), font);
}

/* The width of the text's longest line. */
static inline float rv_text_width(const rv_host *host, rv_font font, const char *text, float size) {
    float width = 0;
    rv_assets(host)->measure_text(host, font, text, strlen(text), size, &width);
    return width;
}

/* Copies a value, ending in a zero. It fails if there is none, or if it does not fit. */
static inline rv_status rv_get_text(const rv_host *host, int32_t set, const char *name, char *text, size_t capacity) {
    return rv_values(host)->get_text(host, set, name, strlen(name), text, capacity);
}

static inline rv_status rv_put_text(const rv_host *host, int32_t set, const char *name, const char *text) {
    return rv_values(host)->put_text(host, set, name, strlen(name), text, strlen(text));
}

/* The fallback is for a value that is missing or is no number. */
static inline double rv_get_number(const rv_host *host, int32_t set, const char *name, double fallback) {
    rv_values(host)->get_number(host, set, name, strlen(name), &fallback);
    return fallback;
}

static inline rv_status rv_put_number(const rv_host *host, int32_t set, const char *name, double number) {
    return rv_values(host)->put_number(host, set, name, strlen(name), number);
}

/* Drawing: these functions only fill buffers. When one overflows, the host grows it and calls render again. */

typedef struct rv_quad {
    float x, y, width, height;
    uint64_t region; /* for a shape, its radius and outline as two floats */
    uint32_t color;
    uint16_t turn;    /* in 65,536ths of a turn */
    uint16_t texture; /* 0 is a shape */
} rv_quad;

enum { RV_DRAW_CLEAR = 1, RV_DRAW_BLEND, RV_DRAW_CLIP, RV_DRAW_CAMERA, RV_DRAW_TEXT };

typedef struct rv_draw_command {
    uint32_t op;
    uint32_t quad_count; /* the quads before it */
    uint32_t signature;  /* of the quads since the last command */
    uint32_t text_bytes; /* they follow, padded to a multiple of 4 */
    uint32_t color, mode, font;
    float values[4];
} rv_draw_command;

typedef struct rv_canvas {
    uint32_t size;
    float width, height; /* of the view; the other fields are for the functions below */
    uint32_t quad_mask, quad_count, signature;
    uint64_t command_capacity, command_bytes;
    rv_quad *quads;
    uint8_t *commands;
} rv_canvas;

/* The time of one drawing. */
typedef struct rv_frame {
    uint32_t size;
    float elapsed; /* seconds since the last frame */
    double time;   /* seconds that the scene has played */
    float alpha;   /* how much of the next step has passed, from 0 to 1 */
    uint32_t reserved;
} rv_frame;

enum { RV_BLEND_ALPHA, RV_BLEND_ADD, RV_BLEND_MULTIPLY, RV_BLEND_REPLACE };
enum { RV_ALIGN_LEFT, RV_ALIGN_CENTER, RV_ALIGN_RIGHT };

#define RV_WHITE 0xFFFFFFFFu
#define RV_BLACK 0xFF000000u

/* The opaque colour 0xRRGGBB. */
static inline uint32_t rv_rgb(uint32_t rgb) { return RV_BLACK | rgb; }

/* The colour 0xRRGGBB with an opacity from 0 to 1. */
static inline uint32_t rv_rgba(uint32_t rgb, float opacity) {
    float alpha = opacity > 0 ? (opacity < 1 ? opacity : 1) : 0;
    return (uint32_t)(alpha * 255 + 0.5f) << 24 | (rgb & 0xFFFFFF);
}

/* Draws an image over a rectangle, multiplied by a tint and turned about its centre. A negative size mirrors it. */
static inline void rv_sprite_ex(rv_canvas *canvas, rv_image image, float x, float y, float width, float height,
                                uint32_t tint, float rotation) {
    rv_quad *quad = &canvas->quads[canvas->quad_count++ & canvas->quad_mask];
    canvas->signature |= image.texture | ~image.texture << 16;
    quad->x = x;
    quad->y = y;
    quad->width = width;
    quad->height = height;
    quad->region = image.region;
    quad->color = tint;
    quad->turn = (uint16_t)(int64_t)(rotation * 10430.378f);
    quad->texture = (uint16_t)image.texture;
}

/* Draws an image at its own size, with its top left corner at x, y. */
static inline void rv_sprite(rv_canvas *canvas, rv_image image, float x, float y) {
    rv_sprite_ex(canvas, image, x, y, image.width, image.height, RV_WHITE, 0);
}

/* The shape that all others are made of. The outline reaches inwards, and 0 fills it. */
static inline void rv_box(rv_canvas *canvas, float x, float y, float width, float height, float radius, float outline,
                          uint32_t color, float rotation) {
    const float rounding[2] = {radius, outline};
    rv_image shape = {0, 0, 0, 0};
    memcpy(&shape.region, rounding, sizeof shape.region);
    rv_sprite_ex(canvas, shape, x, y, width, height, color, rotation);
}

static inline void rv_rect(rv_canvas *canvas, float x, float y, float width, float height, uint32_t color) {
    rv_box(canvas, x, y, width, height, 0, 0, color, 0);
}

static inline void rv_ring(rv_canvas *canvas, float x, float y, float radius, float thickness, uint32_t color) {
    rv_box(canvas, x - radius, y - radius, 2 * radius, 2 * radius, radius, thickness, color, 0);
}

static inline void rv_circle(rv_canvas *canvas, float x, float y, float radius, uint32_t color) {
    rv_ring(canvas, x, y, radius, 0, color);
}

static inline void rv_line(rv_canvas *canvas, float x1, float y1, float x2, float y2, float thickness, uint32_t color) {
    float length = hypotf(x2 - x1, y2 - y1);
    rv_box(canvas, (x1 + x2 - length) / 2, (y1 + y2 - thickness) / 2, length, thickness, 0, 0, color,
           atan2f(y2 - y1, x2 - x1));
}

static inline void rv_add_command(rv_canvas *canvas, rv_draw_command command, const char *text) {
    uint64_t at = canvas->command_bytes;
    uint64_t padded = ((uint64_t)command.text_bytes + 3) & ~(uint64_t)3;
    command.quad_count = canvas->quad_count;
    command.signature = canvas->signature;
    canvas->signature = 0;
    canvas->command_bytes += sizeof command + padded;
    if (canvas->command_bytes <= canvas->command_capacity) {
        memcpy(canvas->commands + at, &command, sizeof command);
        memset(canvas->commands + at + sizeof command, 0, padded);
        memcpy(canvas->commands + at + sizeof command, text, command.text_bytes);
    }
}

/* Starts over with the whole window in one colour. A pushed scene that never clears shows the one beneath. */
static inline void rv_clear(rv_canvas *canvas, uint32_t color) {
    rv_draw_command command = {RV_DRAW_CLEAR, 0, 0, 0, color, 0, 0, {0, 0, 0, 0}};
    rv_add_command(canvas, command, "");
}

/* Sets how later drawing mixes with what is there. */
static inline void rv_blend(rv_canvas *canvas, uint32_t blend) {
    rv_draw_command command = {RV_DRAW_BLEND, 0, 0, 0, 0, blend, 0, {0, 0, 0, 0}};
    rv_add_command(canvas, command, "");
}

/* Limits later drawing to a rectangle of the view, which the camera does not move. */
static inline void rv_clip(rv_canvas *canvas, float x, float y, float width, float height) {
    rv_draw_command command = {RV_DRAW_CLIP, 0, 0, 0, 0, 0, 0, {x, y, width, height}};
    rv_add_command(canvas, command, "");
}

static inline void rv_reset_clip(rv_canvas *canvas) { rv_clip(canvas, 0, 0, canvas->width, canvas->height); }

/* Shows later drawing through a camera that has the world's point x, y at the centre of the view. */
static inline void rv_camera(rv_canvas *canvas, float x, float y, float zoom, float rotation) {
    rv_draw_command command = {RV_DRAW_CAMERA, 0, 0, 0, 0, 0, 0, {x, y, zoom, rotation}};
    rv_add_command(canvas, command, "");
}

static inline void rv_reset_camera(rv_canvas *canvas) { rv_camera(canvas, canvas->width / 2, canvas->height / 2, 1, 0); }

/* Draws text, with the top of its first line at y. A line feed starts a new line. */
static inline void rv_text_ex(rv_canvas *canvas, rv_font font, const char *text, float x, float y, float size,
                              uint32_t color, uint32_t align) {
    rv_draw_command command = {RV_DRAW_TEXT, 0, 0, (uint32_t)strlen(text), color, align, font, {x, y, size, 0}};
    rv_add_command(canvas, command, text);
}

static inline void rv_text(rv_canvas *canvas, const char *text, float x, float y, float size, uint32_t color) {
    rv_text_ex(canvas, RV_FONT_REGULAR, text, x, y, size, color, RV_ALIGN_LEFT);
}

/* The module */

/* What another version of the scene saved. */
typedef struct rv_state {
    uint32_t size;
    int32_t version;
    uint64_t byte_count;
    const void *bytes;
} rv_state;

/* Any function may be NULL. */
typedef struct rv_scene {
    uint32_t size;          /* sizeof(rv_scene) */
    uint32_t instance_size; /* the bytes of `self` */
    const char *id;         /* as in Revolve-Scenes in bnd.bnd */
    rv_status (*load)(void *self, const rv_host *host);
    void (*cleanup)(void *self); /* end your threads here */
    rv_command (*update)(void *self, const rv_tick *tick);
    void (*render)(void *self, rv_canvas *canvas, const rv_frame *frame); /* change nothing here */
    rv_command (*input)(void *self, const rv_event *event);
    rv_status (*save)(void *self);                           /* call rv_save */
    rv_status (*restore)(void *self, const rv_state *state); /* fail to refuse a state that can't be read */
    void (*resume)(void *self);                              /* the scene that it pushed has ended; see RV_RESULT */
} rv_scene;

typedef struct rv_module {
    uint32_t abi_major; /* RV_ABI_MAJOR; the host checks both before it reads anything else */
    uint32_t abi_minor; /* RV_ABI_MINOR */
    uint32_t size;      /* sizeof(rv_module) */
    uint32_t scene_count;
    const rv_scene *const *scenes;
} rv_module;

/* The one entry point. It must do nothing but return a table that lasts as long as the library. */
RV_EXPORT const rv_module *rv_entry(void);

#ifdef __cplusplus
}
#endif

#endif
