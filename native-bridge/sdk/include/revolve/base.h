/* Statuses, and how the host's tables are found. */
#ifndef REVOLVE_BASE_H
#define REVOLVE_BASE_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A host runs modules of its own major version, up to its own minor version. Tables only grow, at their ends. */
#define RV_ABI_MAJOR 1
#define RV_ABI_MINOR 0

#ifdef _WIN32
#define RV_EXPORT __declspec(dllexport)
#else
#define RV_EXPORT __attribute__((visibility("default")))
#endif

/* After RV_FAIL the host reports the message of rv_fail, or of the host function that failed last. */
typedef int32_t rv_status;
enum { RV_OK = 0, RV_FAIL = -1 };

/*
 * What input and update ask for. rv_go and rv_push name a target, RV_PAUSE shows the game's pause screen, RV_HOME ends
 * every scene above the menu, and RV_FAIL ends the scene with a fault.
 */
typedef int32_t rv_command;
enum { RV_STAY = 0, RV_GO = 1, RV_PUSH = 2, RV_POP = 3, RV_EXIT = 4, RV_PAUSE = 5, RV_HOME = 6 };

typedef struct rv_interface {
    const char *name;
    const void *table;
    uint32_t version;
    uint32_t reserved;
} rv_interface;

/* All that the host offers, as named, versioned tables. The inline functions below are the usual way to them. */
typedef struct rv_host {
    uint32_t size;
    uint32_t interface_count;
    const rv_interface *interfaces;
} rv_host;

/* The table of that name and version, or NULL. Every host has those of this header. */
static inline const void *rv_find(const rv_host *host, const char *name, uint32_t version) {
    for (uint32_t i = 0; i < host->interface_count; i++) {
        if (host->interfaces[i].version == version && strcmp(host->interfaces[i].name, name) == 0) {
            return host->interfaces[i].table;
        }
    }
    return NULL;
}

#endif
