/* The bundle's save slots, which outlive its versions. A slot's name is any text of up to 60 bytes. */
#ifndef REVOLVE_SAVES_H
#define REVOLVE_SAVES_H

#include "base.h"

typedef struct rv_save_info {
    uint64_t byte_count;
    int32_t version, found;
} rv_save_info;

/* find and read take the latest save whose version is no higher than the caller understands. */
typedef struct rv_saves_v1 {
    uint64_t size;
    rv_status (*write)(const rv_host *host, const char *slot, uint64_t length, int32_t version, const void *bytes,
                       uint64_t byte_count);
    rv_status (*find)(const rv_host *host, const char *slot, uint64_t length, int32_t newest_version, rv_save_info *info);
    rv_status (*read)(const rv_host *host, const char *slot, uint64_t length, int32_t newest_version, void *bytes,
                      uint64_t capacity, uint64_t *byte_count);
    rv_status (*erase)(const rv_host *host, const char *slot, uint64_t length);
    rv_status (*slot_count)(const rv_host *host, int32_t *count);
    rv_status (*slot_at)(const rv_host *host, int32_t index, char *name, uint64_t capacity);
} rv_saves_v1;

static inline const rv_saves_v1 *rv_saves(const rv_host *host) {
    return (const rv_saves_v1 *)rv_find(host, "rv.saves", 1);
}

/* Replaces a slot, whole or not at all, and returns when that is on the disk. */
static inline rv_status rv_write_slot(const rv_host *host, const char *slot, int32_t version, const void *bytes,
                                      size_t size) {
    return rv_saves(host)->write(host, slot, strlen(slot), version, bytes, size);
}

/* Copies a save, and returns its size. If there is none, or it does not fit, that is 0 and the bytes are untouched. */
static inline size_t rv_read_slot(const rv_host *host, const char *slot, int32_t newest_version, void *bytes,
                                  size_t capacity) {
    uint64_t size = 0;
    return rv_saves(host)->read(host, slot, strlen(slot), newest_version, bytes, capacity, &size) == RV_OK ? (size_t)size : 0;
}

#endif
