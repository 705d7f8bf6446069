#include "canvas.h"
#include "input.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The one entry point. It must do nothing but return a table that lasts as long as the library. */
RV_EXPORT const rv_module *rv_entry(void);

#ifdef __cplusplus
}
#endif
