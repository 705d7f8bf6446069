/* A bot for the arena: every pod runs at the ball, and shoots it at the goal. revolve_bot.h has the rules. */
#include <revolve_bot.h>
#include <stdlib.h>

/* One team's memory of one match. */
typedef struct {
    const rv_bot_setup *setup;
} Memory;

RV_EXPORT const rv_bot_info *GetInfo(void) {
    static const rv_bot_info info = {
        .abi_version = RV_BOT_VERSION,
        .size = sizeof(rv_bot_info),
        .name = "@TITLE@",
        .version = "1.0",
        .author = "",
        .least_pods = 1,
        .most_pods = RV_MAX_PODS,
    };
    return &info;
}

RV_EXPORT void *InitEx(const rv_bot_setup *setup) {
    Memory *memory = calloc(1, sizeof *memory);
    if (memory == NULL) {
        setup->fail(setup->handle, "out of memory");
    } else {
        memory->setup = setup;
    }
    return memory;
}

RV_EXPORT void Play(void *self, rv_world *world) {
    const rv_bot_setup *setup = ((Memory *)self)->setup;
    rv_vector goal = {setup->game->width / 2, 0};
    for (int i = 0; i < world->teams[0].pod_count; i++) {
        rv_pod *pod = &world->teams[0].pods[i];
        rv_vector target = pod->has_ball ? goal : world->ball_position;
        pod->action = pod->has_ball ? RV_SHOOT : RV_MOVE;
        pod->vector = (rv_vector){target.x - pod->position.x, target.y - pod->position.y};
        if (setup->debug) {
            setup->line(setup->handle, pod->position.x, pod->position.y, target.x, target.y, 0xFFFFFFFF);
        }
    }
}

RV_EXPORT void Dispose(void *memory) { free(memory); }
