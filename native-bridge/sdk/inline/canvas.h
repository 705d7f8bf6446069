#include "assets.h"
#include "core.h"
#include "draw_list.h"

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

/* Starts over with the whole window in one colour. A pushed scene that never clears shows the one beneath. */
static inline void rv_clear(rv_canvas *canvas, uint32_t color) {
    rv_encode_clear(canvas, color);
}

/* Sets how later drawing mixes with what is there. */
static inline void rv_blend(rv_canvas *canvas, uint32_t blend) {
    rv_encode_blend(canvas, blend);
}

/* Limits later drawing to a rectangle of the view, which the camera does not move. */
static inline void rv_clip(rv_canvas *canvas, float x, float y, float width, float height) {
    rv_encode_clip(canvas, x, y, width, height);
}

static inline void rv_reset_clip(rv_canvas *canvas) { rv_clip(canvas, 0, 0, canvas->width, canvas->height); }

/* Shows later drawing through a camera that has the world's point x, y at the centre of the view. */
static inline void rv_camera(rv_canvas *canvas, float x, float y, float zoom, float rotation) {
    rv_encode_camera(canvas, x, y, zoom, rotation);
}

static inline void rv_reset_camera(rv_canvas *canvas) { rv_camera(canvas, canvas->width / 2, canvas->height / 2, 1, 0); }

/* Draws text, with the top of its first line at y. A line feed starts a new line. */
static inline void rv_text_ex(rv_canvas *canvas, rv_font font, const char *text, float x, float y, float size,
                              uint32_t color, uint32_t align) {
    rv_encode_text(canvas, color, align, font, x, y, size, 0, text);
}

static inline void rv_text(rv_canvas *canvas, const char *text, float x, float y, float size, uint32_t color) {
    rv_text_ex(canvas, RV_FONT_REGULAR, text, x, y, size, color, RV_ALIGN_LEFT);
}

/* Draws text that is wrapped to a width and aligned within it, with the top left corner of its box at x, y. */
static inline void rv_paragraph(rv_canvas *canvas, rv_font font, const char *text, float x, float y, float width,
                                float size, uint32_t color, uint32_t align) {
    rv_encode_text(canvas, color, align, font, x, y, size, width, text);
}

/* Draws later sprites, shapes and text through a shader, with up to 16 values. Shader 0 is plain drawing. */
static inline void rv_use_shader(rv_canvas *canvas, rv_shader shader, const float *values, uint32_t count) {
    rv_encode_shader(canvas, shader, values, count);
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
