/* Text and numbers by name: arguments, results and what all scenes share. */
#ifndef REVOLVE_VALUES_H
#define REVOLVE_VALUES_H

#include "base.h"

/* The sets of named values. */
enum {
    RV_ARGUMENTS, /* read: what the scene was entered with */
    RV_RESULT,    /* read: what the scene that it pushed ended with */
    RV_SHARED,    /* read and write: the values of the whole game */
    RV_OUTGOING   /* write: the arguments or the result that go with this call's command */
};

typedef struct rv_values_v1 {
    uint64_t size;
    rv_status (*get_text)(const rv_host *host, int32_t set, const char *name, uint64_t length, char *text,
                          uint64_t capacity);
    rv_status (*put_text)(const rv_host *host, int32_t set, const char *name, uint64_t length, const char *text,
                          uint64_t text_length);
    rv_status (*get_number)(const rv_host *host, int32_t set, const char *name, uint64_t length, double *number);
    rv_status (*put_number)(const rv_host *host, int32_t set, const char *name, uint64_t length, double number);
} rv_values_v1;

static inline const rv_values_v1 *rv_values(const rv_host *host) {
    return (const rv_values_v1 *)rv_find(host, "rv.values", 1);
}

/* Copies a value, ending in a zero. It fails if there is none, or if it does not fit. */
static inline rv_status rv_get_text(const rv_host *host, int32_t set, const char *name, char *text, size_t capacity) {
    return rv_values(host)->get_text(host, set, name, strlen(name), text, capacity);
}

static inline rv_status rv_put_text(const rv_host *host, int32_t set, const char *name, const char *text) {
    return rv_values(host)->put_text(host, set, name, strlen(name), text, strlen(text));
}

/* The fallback is for a value that is missing or is no number. */
static inline double rv_get_number(const rv_host *host, int32_t set, const char *name, double fallback) {
    rv_values(host)->get_number(host, set, name, strlen(name), &fallback);
    return fallback;
}

static inline rv_status rv_put_number(const rv_host *host, int32_t set, const char *name, double number) {
    return rv_values(host)->put_number(host, set, name, strlen(name), number);
}

#endif
