/* 2D drawing. These functions only fill buffers; when one overflows, the host grows it and calls render again. */
#ifndef REVOLVE_CANVAS_H
#define REVOLVE_CANVAS_H

#include "assets.h"
#include "core.h"

typedef struct rv_quad {
    float x, y, width, height;
    uint64_t region; /* for a shape, its radius and outline as two floats */
    uint32_t color;
    uint16_t turn;    /* in 65,536ths of a turn */
    uint16_t texture; /* 0 is a shape */
} rv_quad;

typedef struct rv_instance {
    float matrix[12]; /* three rows */
    uint32_t model, tint, look, reserved;
} rv_instance;

enum {
    RV_DRAW_CLEAR = 1, RV_DRAW_BLEND, RV_DRAW_CLIP, RV_DRAW_CAMERA, RV_DRAW_TEXT, RV_DRAW_SHADER,
    RV_DRAW_SPACE, RV_DRAW_AMBIENT, RV_DRAW_LIGHT, RV_DRAW_FOG, RV_DRAW_SHADING
};

typedef struct rv_draw_command {
    uint32_t op;
    uint32_t quad_count;    /* the quads before it */
    uint32_t signature;     /* of the quads since the last command */
    uint32_t payload_bytes; /* they follow, padded to a multiple of 4 */
    uint32_t color, mode, handle;
    float values[4];
} rv_draw_command;

typedef struct rv_canvas {
    uint32_t size;
    float width, height; /* of the view; the other fields are for the functions below */
    uint32_t quad_mask, quad_count, signature;
    uint64_t command_capacity, command_bytes;
    rv_quad *quads;
    uint8_t *commands;
    rv_instance *instances;
    uint32_t instance_mask, instance_count, shadings, reserved;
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

static inline void rv_add_command(rv_canvas *canvas, rv_draw_command command, const void *payload) {
    uint64_t at = canvas->command_bytes;
    uint64_t padded = ((uint64_t)command.payload_bytes + 3) & ~(uint64_t)3;
    command.quad_count = canvas->quad_count;
    command.signature = canvas->signature;
    canvas->signature = 0;
    canvas->command_bytes += sizeof command + padded;
    if (canvas->command_bytes <= canvas->command_capacity) {
        memcpy(canvas->commands + at, &command, sizeof command);
        memset(canvas->commands + at + sizeof command, 0, padded);
        memcpy(canvas->commands + at + sizeof command, payload, command.payload_bytes);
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

/* Draws text that is wrapped to a width and aligned within it, with the top left corner of its box at x, y. */
static inline void rv_paragraph(rv_canvas *canvas, rv_font font, const char *text, float x, float y, float width,
                                float size, uint32_t color, uint32_t align) {
    rv_draw_command command = {RV_DRAW_TEXT, 0, 0, (uint32_t)strlen(text), color, align, font, {x, y, size, width}};
    rv_add_command(canvas, command, text);
}

/* Draws later sprites, shapes and text through a shader, with up to 16 values. Shader 0 is plain drawing. */
static inline void rv_use_shader(rv_canvas *canvas, rv_shader shader, const float *values, uint32_t count) {
    rv_draw_command command = {RV_DRAW_SHADER, 0, 0, count * 4, 0, 0, shader, {0, 0, 0, 0}};
    rv_add_command(canvas, command, count ? (const void *)values : "");
}

/*
 * Replaces a render target's picture, which starts transparent, with what `paint` draws. That may be called more than
 * once. The host keeps the drawing, and repeats it if the device is lost.
 */
static inline rv_status rv_draw_target(const rv_host *host, rv_image target, void (*paint)(void *user, rv_canvas *canvas),
                                       void *user) {
    for (uint64_t room = 256; room <= 1u << 22; room *= 4) {
        rv_canvas canvas;
        memset(&canvas, 0, sizeof canvas);
        canvas.instances = (rv_instance *)malloc(room * (sizeof(rv_instance) + sizeof(rv_quad) + 16));
        if (!canvas.instances) {
            break;
        }
        canvas.size = sizeof canvas;
        canvas.width = target.width;
        canvas.height = target.height;
        canvas.quads = (rv_quad *)(canvas.instances + room);
        canvas.commands = (uint8_t *)(canvas.quads + room);
        canvas.quad_mask = canvas.instance_mask = (uint32_t)room - 1;
        canvas.command_capacity = room * 16;
        paint(user, &canvas);
        bool fits = canvas.quad_count <= room && canvas.instance_count <= room && canvas.command_bytes <= room * 16;
        rv_status status = !fits ? RV_FAIL : rv_assets(host)->draw_target(
            host, &target, canvas.signature, canvas.commands, canvas.command_bytes, canvas.quads,
            canvas.quad_count * sizeof(rv_quad), canvas.instances, canvas.instance_count * sizeof(rv_instance));
        free(canvas.instances);
        if (fits) {
            return status;
        }
    }
    return rv_fail(host, "the picture of a render target is too large");
}

#endif
