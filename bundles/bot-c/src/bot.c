/* A bot that hunts in pairs, swerves round whoever is in its way and shoots early. Its configuration is its range. */
#include <math.h>
#include <revolve_bot.h>
#include <stdlib.h>

#define USUAL_RANGE 340
#define TARGET_COLOR 0xFFFF8E53u

typedef struct {
    const rv_bot_setup *setup;
    float range;
} Memory;

static rv_vector towards(rv_vector from, rv_vector to) { return (rv_vector){to.x - from.x, to.y - from.y}; }
static rv_vector ahead(rv_vector at, rv_vector velocity, float seconds) {
    return (rv_vector){at.x + velocity.x * seconds, at.y + velocity.y * seconds};
}
static float length(rv_vector v) { return sqrtf(v.x * v.x + v.y * v.y); }
static float distance(rv_vector a, rv_vector b) { return length(towards(a, b)); }

static void run(const Memory *memory, rv_pod *pod, rv_vector target, float foresight) {
    rv_vector way = towards(ahead(pod->position, pod->velocity, foresight), target);
    pod->vector = (rv_vector){way.x / 20, way.y / 20};
    if (memory->setup->debug) {
        memory->setup->circle(memory->setup->handle, target.x, target.y, 8, TARGET_COLOR);
        memory->setup->line(memory->setup->handle, pod->position.x, pod->position.y, target.x, target.y, TARGET_COLOR);
    }
}

static const rv_pod *nearest(const rv_team *team, rv_vector point) {
    const rv_pod *best = team->pods;
    for (const rv_pod *pod = team->pods; pod < team->pods + team->pod_count; pod++) {
        best = distance(pod->position, point) < distance(best->position, point) ? pod : best;
    }
    return best;
}

static void carry(const Memory *memory, const rv_world *world, rv_pod *pod) {
    const rv_game_info *game = memory->setup->game;
    rv_vector goal = {game->width / 2, 0};
    rv_vector rival = towards(pod->position, nearest(&world->teams[1], world->ball_position)->position);
    float post = game->goal_width / 2 - 3 * game->ball_radius;
    goal.y = nearest(&world->teams[1], goal)->position.y > 0 ? -post : post;
    if (distance(pod->position, goal) < memory->range || length(rival) < 75) {
        rv_vector way = towards(world->ball_position, goal);
        float speed = game->shoot_speed / fmaxf(1, length(way));
        pod->action = RV_SHOOT;
        pod->vector = (rv_vector){way.x * speed - pod->velocity.x, way.y * speed - pod->velocity.y};
    } else if (rival.x > 0 && length(rival) < 220) {
        run(memory, pod, (rv_vector){pod->position.x + 120, pod->position.y + (rival.y > 0 ? -140.0f : 140.0f)}, 0);
    } else {
        run(memory, pod, goal, 0.2f);
    }
}

RV_EXPORT const rv_bot_info *GetInfo(void) {
    static const rv_bot_info info = {RV_BOT_VERSION, sizeof info, "Bulldozer", "1.0", "Revolve", 1, RV_MAX_PODS};
    return &info;
}

RV_EXPORT void *InitEx(const rv_bot_setup *setup) {
    char *end;
    long range = strtol(setup->config, &end, 10);
    Memory *memory = malloc(sizeof *memory);
    if (memory == NULL || *end != 0) {
        setup->fail(setup->handle, memory ? "its configuration is a shooting range, like 340" : "out of memory");
    } else {
        *memory = (Memory){setup, range > 0 ? (float)range : USUAL_RANGE};
    }
    return memory;
}

RV_EXPORT void Play(void *self, rv_world *world) {
    const Memory *memory = self;
    const rv_game_info *game = memory->setup->game;
    rv_team *own = &world->teams[0];
    rv_vector ball = world->ball_position;
    const rv_pod *closest = nearest(own, ball);
    for (int i = 0; i < own->pod_count; i++) {
        rv_pod *pod = &own->pods[i];
        float gap = distance(pod->position, ball);
        int keeper = i > 0 && i == own->pod_count - 1;
        if (pod->has_ball) {
            carry(memory, world, pod);
        } else if (keeper && !(pod == closest && gap < 160)) {
            float reach = game->goal_width / 3;
            run(memory, pod, (rv_vector){45 - game->width / 2, fmaxf(-reach, fminf(reach, ball.y / 2))}, 0.2f);
        } else if (closest->has_ball || (i > 1 && pod != closest)) {
            run(memory, pod, (rv_vector){ball.x - 60 * (float)i, ball.y + (ball.y > 0 ? -130.0f : 130.0f)}, 0.2f);
        } else {
            run(memory, pod, ahead(ball, world->ball_velocity, fminf(0.6f, gap / 400)), 0.1f);
        }
    }
}

RV_EXPORT void Dispose(void *memory) { free(memory); }
