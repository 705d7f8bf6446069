/* The library that the scene wraps. revolve_library.h also has hooks, versioned tables and objects to opt into. */
#include <math.h>
#include <revolve_library.h>

enum { SPEED = 300 };

/* Where something is after a step along one axis, between 0 and a limit. */
RV_EXPORT float advance(float position, int32_t direction, float seconds, float limit) {
    return fminf(fmaxf(position + (float)direction * SPEED * seconds, 0), limit);
}
