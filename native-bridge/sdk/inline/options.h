/* Copies an option's value, or its default, as text that ends in a zero. */
static inline rv_status rv_get_option(const rv_host *host, const char *pid, const char *name, char *value,
                                      size_t capacity) {
    return rv_options(host)->get(host, pid, strlen(pid), name, strlen(name), value, capacity);
}

/* Sets an option, now and for later runs. */
static inline rv_status rv_set_option(const rv_host *host, const char *pid, const char *name, const char *value) {
    return rv_options(host)->set(host, pid, strlen(pid), name, strlen(name), value, strlen(value));
}
