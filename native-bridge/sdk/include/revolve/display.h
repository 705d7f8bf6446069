/* Graphics APIs, devices, monitors and video modes, all of which can change while a scene plays. */
#ifndef REVOLVE_DISPLAY_H
#define REVOLVE_DISPLAY_H

#include "base.h"

enum { RV_WINDOWED, RV_BORDERLESS, RV_EXCLUSIVE, RV_HEADLESS };

typedef struct rv_video_mode {
    int32_t width, height, refresh_rate;
} rv_video_mode;

/* Each text ends in a zero. A device belongs to its API, so change both together. */
typedef struct rv_display_settings {
    char api[32], device[288], monitor[256];
    int32_t mode;        /* RV_WINDOWED and so on */
    rv_video_mode video; /* the window's size, or in exclusive full screen the video mode */
    int32_t color_depth;
    int32_t samples; /* for MSAA; 1 is none */
    int32_t vsync;
} rv_display_settings;

typedef struct rv_device {
    char api[32], name[288];
    uint64_t color_depths, samples; /* bit n is set if it has the number n */
} rv_device;

typedef struct rv_monitor {
    char name[256];
    rv_video_mode desktop;
    int32_t mode_count;
} rv_monitor;

/* Call these as rv_display(host)->apply(host, &settings). */
typedef struct rv_display_v1 {
    uint64_t size;
    rv_status (*settings)(const rv_host *host, rv_display_settings *settings);
    rv_status (*apply)(const rv_host *host, const rv_display_settings *settings); /* all of it, or nothing */
    rv_status (*save)(const rv_host *host);                                       /* keeps it for the next start */
    rv_status (*device_count)(const rv_host *host, int32_t *count);
    rv_status (*device_at)(const rv_host *host, int32_t index, rv_device *device);
    rv_status (*monitor_count)(const rv_host *host, int32_t *count);
    rv_status (*monitor_at)(const rv_host *host, int32_t index, rv_monitor *monitor);
    rv_status (*mode_at)(const rv_host *host, int32_t monitor, int32_t index, rv_video_mode *mode);
} rv_display_v1;

static inline const rv_display_v1 *rv_display(const rv_host *host) {
    return (const rv_display_v1 *)rv_find(host, "rv.display", 1);
}

#endif
