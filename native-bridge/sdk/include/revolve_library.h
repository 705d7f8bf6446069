/*
 * revolve_library.h: what a library can opt into when a Java bundle loads it through the library service. C11 or C++11.
 * Any ordinary library loads without it. The library runs in the platform's process, on its callers' threads.
 */
#ifndef REVOLVE_LIBRARY_H
#define REVOLVE_LIBRARY_H

#include <stdbool.h>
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

/* The head of a table. Function pointers follow it; Java's @Slot(0) is the first. Later versions only append. */
typedef struct rv_table {
    uint32_t size;    /* of the whole table */
    uint32_t version; /* which Java's @NativeInterface must accept */
} rv_table;

typedef struct rv_object rv_object;

/* The head of an object's table. Each function that follows it takes the object first. */
typedef struct rv_object_table {
    rv_table table;
    void (*destroy)(rv_object *self); /* called once, before the unload */
} rv_object_table;

/* What an object begins with. A factory is `RV_EXPORT rv_object *any_name(void)`, and returns NULL if it fails. */
struct rv_object {
    const rv_object_table *table;
};

/* Each of the rest is optional. Calls to the two hooks never overlap. */

/* Called at each load. Returns NULL, or why it refuses; a refused load is not counted, and gets no unload. */
RV_EXPORT const char *rv_library_load(bool first);

/* Called at each unload, after that load's objects are destroyed. End your threads in the last. */
RV_EXPORT void rv_library_unload(bool last);

/* The library's own interface, which must last as long as the library. */
RV_EXPORT const rv_table *rv_library_interface(void);

#ifdef __cplusplus
}
#endif

#endif
