/* What a module gives the host. */
#ifndef REVOLVE_MODULE_H
#define REVOLVE_MODULE_H

#include "canvas.h"
#include "input.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What another version of the scene saved. */
typedef struct rv_state {
    uint32_t size;
    int32_t version;
    uint64_t byte_count;
    const void *bytes;
} rv_state;

/* Where a direct scene draws. */
typedef struct rv_direct_frame {
    uint32_t size;
    int32_t width, height; /* in pixels */
    uint32_t framebuffer;  /* it is bound, and has depth and stencil; never bind 0 */
    double time;
    uint64_t native_window;                         /* an X11 id, wl_surface, HWND or NSWindow; 0 when headless */
    void (*(*find_function)(const char *name))(void); /* an OpenGL function, or NULL */
} rv_direct_frame;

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

    /*
     * For a scene with direct=true in bnd.bnd, which runs in the platform's process and draws with OpenGL, under what
     * render draws. These come on the main thread with the context current, while the scene's own thread waits.
     */
    rv_status (*context_created)(void *self, const rv_direct_frame *frame); /* at first, and after each loss */
    rv_status (*render_direct)(void *self, const rv_direct_frame *frame);
    void (*context_lost)(void *self); /* its objects are gone, so forget their names */
    void (*release)(void *self);      /* delete them, before cleanup */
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
