/* Sounds, music and streams. Files are WAV or Ogg Vorbis. With no sound device, all works and nothing is heard. */
#ifndef REVOLVE_AUDIO_H
#define REVOLVE_AUDIO_H

#include "base.h"

typedef uint32_t rv_sound;

/* Something that is playing. It pauses while its scene is beneath another, and ends with its scene. 0 is none. */
typedef uint32_t rv_voice;

enum { RV_BUS_MASTER, RV_BUS_MUSIC, RV_BUS_EFFECTS };

typedef struct rv_audio_v1 {
    uint64_t size;
    rv_status (*load_sound)(const rv_host *host, const char *path, uint64_t length, rv_sound *sound);
    rv_status (*sound_seconds)(const rv_host *host, rv_sound sound, float *seconds);
    rv_status (*play)(const rv_host *host, rv_sound sound, float volume, float pitch, float pan, int32_t loop,
                      rv_voice *voice);
    rv_status (*adjust)(const rv_host *host, rv_voice voice, float volume, float pitch, float pan);
    rv_status (*playing)(const rv_host *host, rv_voice voice, int32_t *playing);
    rv_status (*stop)(const rv_host *host, rv_voice voice);
    rv_status (*music)(const rv_host *host, const char *path, uint64_t length);
    rv_status (*stop_music)(const rv_host *host);
    rv_status (*open_stream)(const rv_host *host, int32_t rate, int32_t channels, rv_voice *stream);
    rv_status (*write_stream)(const rv_host *host, rv_voice stream, const int16_t *samples, uint64_t count);
    rv_status (*queued_seconds)(const rv_host *host, rv_voice stream, float *seconds);
    rv_status (*volume)(const rv_host *host, int32_t bus, float *volume);
    rv_status (*set_volume)(const rv_host *host, int32_t bus, float volume); /* now and for later runs */
} rv_audio_v1;

static inline const rv_audio_v1 *rv_audio(const rv_host *host) {
    return (const rv_audio_v1 *)rv_find(host, "rv.audio", 1);
}

static inline rv_status rv_load_sound(const rv_host *host, const char *path, rv_sound *sound) {
    return rv_audio(host)->load_sound(host, path, strlen(path), sound);
}

/* The volume is from 0 to 1, the pitch from 0.125 to 8, and the pan from -1 for the left to 1. */
static inline rv_voice rv_play_ex(const rv_host *host, rv_sound sound, float volume, float pitch, float pan, bool loop) {
    rv_voice voice = 0;
    rv_audio(host)->play(host, sound, volume, pitch, pan, loop, &voice);
    return voice;
}

static inline rv_voice rv_play(const rv_host *host, rv_sound sound) { return rv_play_ex(host, sound, 1, 1, 0, false); }

static inline void rv_stop(const rv_host *host, rv_voice voice) { rv_audio(host)->stop(host, voice); }

/* Loops a piece of music. If it is the piece that was playing, as after a redeploy, it plays on. */
static inline rv_status rv_music(const rv_host *host, const char *path) {
    return rv_audio(host)->music(host, path, strlen(path));
}

/* Opens a stream of 1 or 2 channels, for samples that the module makes as it goes. */
static inline rv_status rv_open_stream(const rv_host *host, int32_t rate, int32_t channels, rv_voice *stream) {
    return rv_audio(host)->open_stream(host, rate, channels, stream);
}

/* Queues a copy of samples, with the channels taking turns. It fails if more than ten seconds would be queued. */
static inline rv_status rv_write_stream(const rv_host *host, rv_voice stream, const int16_t *samples, size_t count) {
    return rv_audio(host)->write_stream(host, stream, samples, count);
}

#endif
