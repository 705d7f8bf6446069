/* The log, the view, commands, saved state and the installed scenes. */
#ifndef REVOLVE_CORE_H
#define REVOLVE_CORE_H

#include "base.h"

enum { RV_KIND_MENU, RV_KIND_LEVEL, RV_KIND_CONFIG, RV_KIND_PAUSE };

/* An installed scene, as a menu needs it. Each text is cut to fit, and ends in a zero. */
typedef struct rv_scene_entry {
    char id[256], title[256], description[512];
    char thumbnail[512]; /* a path for rv_load_image, or "" */
    int32_t kind, hidden;
} rv_scene_entry;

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
    rv_status (*scene_count)(const rv_host *host, int32_t *count);
    rv_status (*scene_at)(const rv_host *host, int32_t index, rv_scene_entry *scene);
rv_status (*game_name)(const rv_host *host, char *text, uint64_t capacity);
} rv_core_v1;

static inline const rv_core_v1 *rv_core(const rv_host *host) {
    return (const rv_core_v1 *)rv_find(host, "rv.core", 1);
}

/* Writes a line to the platform's log. */
static inline void rv_log(const rv_host *host, const char *text) { rv_core(host)->log(host, text, strlen(text)); }

/* Gives the reason for a failure: `return rv_fail(host, "no map");` In a function that returns nothing, it is one. */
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

/* Fills in an installed scene, and says whether there is one at that index. They are in the order for a menu. */
static inline bool rv_scene_at(const rv_host *host, int32_t index, rv_scene_entry *scene) {
    return rv_core(host)->scene_at(host, index, scene) == RV_OK;
}

#endif
