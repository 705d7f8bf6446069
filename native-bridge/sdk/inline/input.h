#include "base.h"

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
