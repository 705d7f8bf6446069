/* The player's bindings, rumble, the relative mouse and the clipboard. */
#ifndef REVOLVE_CONTROLS_H
#define REVOLVE_CONTROLS_H

#include "base.h"

/* The controls that an action of a scene has now, like "Space, PadSouth". */
typedef struct rv_binding {
    char scene[256], title[256], action[128], controls[256];
} rv_binding;

typedef struct rv_controls_v1 {
    uint64_t size;
    rv_status (*set_relative_mouse)(const rv_host *host, int32_t on);
    rv_status (*set_dead_zone)(const rv_host *host, float share);
    rv_status (*pad_name)(const rv_host *host, int32_t pad, char *text, uint64_t capacity);
    rv_status (*rumble)(const rv_host *host, int32_t pad, float slow, float fast, float seconds);
    rv_status (*clipboard)(const rv_host *host, char *text, uint64_t capacity);
    rv_status (*set_clipboard)(const rv_host *host, const char *text, uint64_t length);
    rv_status (*binding_count)(const rv_host *host, int32_t *count);
    rv_status (*binding_at)(const rv_host *host, int32_t index, rv_binding *binding);
    rv_status (*rebind)(const rv_host *host, const char *scene, uint64_t scene_length, const char *action,
                        uint64_t action_length, const char *controls, uint64_t controls_length);
    rv_status (*reset_bindings)(const rv_host *host, const char *scene, uint64_t length);
} rv_controls_v1;

static inline const rv_controls_v1 *rv_controls(const rv_host *host) {
    return (const rv_controls_v1 *)rv_find(host, "rv.controls", 1);
}

/* While this scene plays, hides the pointer, keeps it in the window, and reports how far the mouse moves. */
static inline void rv_set_relative_mouse(const rv_host *host, bool on) { rv_controls(host)->set_relative_mouse(host, on); }

/* Runs a gamepad's slow and fast motors, each from 0 to 1. Without a pad or motors, nothing happens. */
static inline void rv_rumble(const rv_host *host, int32_t pad, float slow, float fast, float seconds) {
    rv_controls(host)->rumble(host, pad, slow, fast, seconds);
}

/* Copies the clipboard's text, ending in a zero. It fails if that does not fit. */
static inline rv_status rv_clipboard(const rv_host *host, char *text, size_t capacity) {
    return rv_controls(host)->clipboard(host, text, capacity);
}

static inline rv_status rv_set_clipboard(const rv_host *host, const char *text) {
    return rv_controls(host)->set_clipboard(host, text, strlen(text));
}

/* Gives an action other controls, like "Space, PadSouth", from the next step on and in later runs. */
static inline rv_status rv_rebind(const rv_host *host, const char *scene, const char *action, const char *controls) {
    return rv_controls(host)->rebind(host, scene, strlen(scene), action, strlen(action), controls, strlen(controls));
}

#endif
