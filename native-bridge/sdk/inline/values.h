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
