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

/* Called at any time, also before Init. The answer must last as long as the library. */
RV_EXPORT const rv_bot_info *GetInfo(void);

/* Each returns the team's private memory, which may be NULL. The game info lasts until Dispose returns. */
RV_EXPORT void *Init(const rv_game_info *game);
RV_EXPORT void *InitEx(const rv_bot_setup *setup);

/* Gives each own pod its action, which holds until the next call. */
RV_EXPORT void Play(void *memory, rv_world *world);

/* Frees the memory, and ends the bot's threads. */
RV_EXPORT void Dispose(void *memory);

#ifdef __cplusplus
}
#endif
