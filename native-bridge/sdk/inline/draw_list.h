#include "base.h"

/* Adds any command, with the bytes that follow it. */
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
