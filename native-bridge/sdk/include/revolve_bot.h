/*
 * revolve_bot.h: all that a native bot of the arena needs. C11 or C++11, with nothing to link against.
 *
 * A bot is a shared library that exports GetInfo, Init or InitEx, Play and Dispose. For each team and match the host
 * calls InitEx (or Init, if that is all there is), then Play at each control step, then Dispose exactly once. Those
 * calls never overlap. A bot that crashes or overruns its time forfeits. `revolve new bot DIR` writes a whole example.
 *
 * The origin is the centre of the pitch and y points down. A bot always plays towards +x. Times are in seconds.
 * Text is UTF-8 and ends in a zero. Colours are 0xAARRGGBB. No struct has padding.
 */
#ifndef REVOLVE_BOT_H
#define REVOLVE_BOT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef RV_EXPORT
#ifdef _WIN32
#define RV_EXPORT __declspec(dllexport)
#else
#define RV_EXPORT __attribute__((visibility("default")))
#endif
#endif

#define RV_BOT_VERSION 1
#define RV_MAX_PODS 6

typedef struct rv_bot_info {
    uint32_t abi_version; /* RV_BOT_VERSION; the host checks it before it reads anything else */
    uint32_t size;        /* sizeof(rv_bot_info) */
    const char *name;
    const char *version;
    const char *author;
    int32_t least_pods, most_pods; /* the sizes of team that it can play */
} rv_bot_info;

/* What stays the same during a match. Friction is the share of its speed that a body loses in a second, as a rate. */
typedef struct rv_game_info {
    uint32_t size;
    int32_t pod_count; /* in each team */
    uint64_t seed;     /* for the team's randomness; a match repeats only if the bot uses no other */
    int32_t ticks_per_second;
    int32_t step_ticks; /* from one Play to the next */
    int32_t match_ticks;
    int32_t cooldown_ticks; /* how long a pod that has shot or lost the ball can't take it */
    float width, height;
    float goal_width; /* of the opening in the middle of the walls at -width / 2 and width / 2 */
    float pod_radius, pod_mass, pod_friction;
    float ball_radius, ball_mass, ball_friction;
    float move_force;   /* on a pod that moves with a vector of length 1 */
    float carry_factor; /* what is left of that force with the ball */
    float shoot_speed;  /* what a shot with a vector of length 1 adds to the shooter's velocity */
} rv_game_info;

/* It lasts until Dispose returns, as does all that it points to. */
typedef struct rv_bot_setup {
    uint32_t size;
    uint32_t version; /* the host's RV_BOT_VERSION */
    void *handle;     /* what each callback takes first */
    const rv_game_info *game;
    const char *config; /* the user's text for the bot, or "" */
    int32_t debug;      /* not 0 if somebody may look at the drawing */
    uint32_t reserved;
    /* These draw during Play, on its thread, up to 4,096 shapes, which show until the next Play. */
    void (*circle)(void *handle, float x, float y, float radius, uint32_t color);
    void (*line)(void *handle, float x1, float y1, float x2, float y2, uint32_t color);
    void (*cross)(void *handle, float x, float y, float size, uint32_t color);
    /* Forfeits the match with a reason, once this call returns. Dispose still follows. */
    void (*fail)(void *handle, const char *why);
} rv_bot_setup;

typedef struct rv_vector {
    float x, y;
} rv_vector;

enum { RV_MOVE, RV_SHOOT };

typedef struct rv_pod {
    rv_vector position, velocity;
    int32_t has_ball;
    int32_t cooldown; /* ticks until it can take the ball again */
    int32_t action;   /* written by the bot: RV_MOVE, as it starts, or RV_SHOOT */
    rv_vector vector; /* written by the bot; it starts as zero. Over length 1 it is shortened; not finite, it is zero */
} rv_pod;

typedef struct rv_team {
    int32_t score;
    int32_t pod_count;
    rv_pod pods[RV_MAX_PODS];
} rv_team;

/* The host writes all of it before each Play, and afterwards reads only the actions and vectors of teams[0]. */
typedef struct rv_world {
    uint32_t size;
    int32_t tick;
    rv_vector ball_position, ball_velocity;
    rv_team teams[2]; /* the bot's own first */
} rv_world;

/* Called at any time, also before Init. The answer must last as long as the library. */
RV_EXPORT const rv_bot_info *GetInfo(void);

/* Each returns the team's private memory, which may be NULL. The game info lasts until Dispose returns. */
RV_EXPORT void *Init(const rv_game_info *game);
RV_EXPORT void *InitEx(const rv_bot_setup *setup);

/* Gives each own pod its action, which holds until the next call. */
RV_EXPORT void Play(void *memory, rv_world *world);

/* Frees the memory, and ends the bot's threads. */
RV_EXPORT void Dispose(void *memory);

#ifdef __cplusplus
}
#endif

#endif
