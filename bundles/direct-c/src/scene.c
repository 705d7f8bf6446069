/* A direct scene: it draws a wave of bars with its own OpenGL calls, which it looks up through the host. */
#include <revolve.h>

enum { GL_SCISSOR_TEST = 0x0C11, GL_COLOR_BUFFER_BIT = 0x4000, BARS = 24 };

typedef struct {
    void (*enable)(unsigned capability);
    void (*scissor)(int x, int y, int width, int height);
    void (*clear_color)(float red, float green, float blue, float alpha);
    void (*clear)(unsigned buffers);
} Functions;

/* A new context may have other addresses. */
static rv_status context_created(void *self, const rv_direct_frame *frame) {
    Functions *gl = self;
    gl->enable = (void (*)(unsigned))frame->find_function("glEnable");
    gl->scissor = (void (*)(int, int, int, int))frame->find_function("glScissor");
    gl->clear_color = (void (*)(float, float, float, float))frame->find_function("glClearColor");
    gl->clear = (void (*)(unsigned))frame->find_function("glClear");
    return gl->enable && gl->scissor && gl->clear_color && gl->clear ? RV_OK : RV_FAIL;
}

/* The scissor test stays on: the platform puts the state right for whatever draws next. */
static rv_status render_direct(void *self, const rv_direct_frame *frame) {
    const Functions *gl = self;
    gl->clear_color(0.2f, 0.4f, 0.4f, 1);
    gl->clear(GL_COLOR_BUFFER_BIT);
    gl->enable(GL_SCISSOR_TEST);
    for (int i = 0; i < BARS; i++) {
        double share = 0.4 + 0.3 * sin(2 * frame->time + 0.4 * i);
        gl->scissor(i * frame->width / BARS, 0, frame->width / BARS * 3 / 4, (int)(share * frame->height));
        gl->clear_color(1, 0.3f + 0.6f * (float)i / BARS, 0.3f, 1);
        gl->clear(GL_COLOR_BUFFER_BIT);
    }
    return RV_OK;
}

static rv_command update(void *self, const rv_tick *tick) {
    (void)self;
    return rv_key_pressed(tick, RV_KEY_ESCAPE) ? RV_POP : RV_STAY;
}

static void render(void *self, rv_canvas *canvas, const rv_frame *frame) {
    (void)self;
    (void)frame;
    rv_text(canvas, "OpenGL from C. Esc to leave.", 20, 16, 20, RV_WHITE);
}

const rv_module *rv_entry(void) {
    static const rv_scene scene = {.size = sizeof scene, .instance_size = sizeof(Functions), .id = "direct-c",
                                   .update = update, .render = render, .context_created = context_created,
                                   .render_direct = render_direct};
    static const rv_scene *const scenes[] = {&scene};
    static const rv_module module = {RV_ABI_MAJOR, RV_ABI_MINOR, sizeof module, 1, scenes};
    return &module;
}
