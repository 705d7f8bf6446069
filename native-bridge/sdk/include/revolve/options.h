/* The options that bundles describe with Metatype, as in OSGI-INF/metatype. The settings screen has a page for each. */
#ifndef REVOLVE_OPTIONS_H
#define REVOLVE_OPTIONS_H

#include "base.h"

enum { RV_OPTION_FLAG, RV_OPTION_WHOLE_NUMBER, RV_OPTION_NUMBER, RV_OPTION_TEXT, RV_OPTION_CHOICE };

typedef struct rv_options_page {
    char pid[256], title[256], description[512];
    int32_t option_count;
} rv_options_page;

typedef struct rv_option {
    char name[256], label[256], description[512];
    char choices[2048], choice_labels[2048]; /* one to a line */
    int32_t kind;
    float min, max;
} rv_option;

typedef struct rv_options_v1 {
    uint64_t size;
    rv_status (*get)(const rv_host *host, const char *pid, uint64_t pid_length, const char *name, uint64_t name_length,
                     char *value, uint64_t capacity);
    rv_status (*set)(const rv_host *host, const char *pid, uint64_t pid_length, const char *name, uint64_t name_length,
                     const char *value, uint64_t value_length);
    rv_status (*page_count)(const rv_host *host, int32_t *count);
    rv_status (*page_at)(const rv_host *host, int32_t index, rv_options_page *page);
    rv_status (*option_at)(const rv_host *host, int32_t page, int32_t index, rv_option *option);
} rv_options_v1;

static inline const rv_options_v1 *rv_options(const rv_host *host) {
    return (const rv_options_v1 *)rv_find(host, "rv.options", 1);
}

/* Copies an option's value, or its default, as text that ends in a zero. */
static inline rv_status rv_get_option(const rv_host *host, const char *pid, const char *name, char *value,
                                      size_t capacity) {
    return rv_options(host)->get(host, pid, strlen(pid), name, strlen(name), value, capacity);
}

/* Sets an option, now and for later runs. */
static inline rv_status rv_set_option(const rv_host *host, const char *pid, const char *name, const char *value) {
    return rv_options(host)->set(host, pid, strlen(pid), name, strlen(name), value, strlen(value));
}

#endif
