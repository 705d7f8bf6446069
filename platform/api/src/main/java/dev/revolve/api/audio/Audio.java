package dev.revolve.api.audio;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Sound for one owner, a scene or a bundle that binds this service; it ends with the owner. Paths are those of {@link
 * dev.revolve.api.graphics.Assets}, and name WAV or Ogg Vorbis files. With no sound device, all works and nothing is
 * heard. Safe on any thread.
 */
@ProviderType
public interface Audio {
    /** Loads a sound. It throws {@link dev.revolve.api.graphics.AssetException} if that is missing, damaged or too long. */
    Sound sound(String path);

    /**
     * Loops a piece of music, which is decoded as it plays. One piece plays at a time: that of the highest scene that
     * has any. If it is the piece that was playing, as after a redeploy, it plays on.
     */
    void music(String path);

    /** Takes back this owner's music. */
    void stopMusic();

    /** Opens a stream of 1 or 2 channels, with that many samples a second in each. */
    PcmStream stream(int rate, int channels);

    /** From 0 to 1. */
    float volume(Bus bus);

    /** Sets a volume, now and for later runs. */
    void setVolume(Bus bus, float volume);
}
