package dev.revolve.api.audio;

import org.osgi.annotation.versioning.ProviderType;

/** Something that is playing. It pauses while its scene is beneath another, and ends with its scene. */
@ProviderType
public interface Voice {
    /** From 0 to 1. */
    void setVolume(float volume);

    /** From 0.125 to 8; 2 is an octave higher, and twice as fast. */
    void setPitch(float pitch);

    /** From -1 for the left to 1 for the right. */
    void setPan(float pan);

    boolean playing();

    void stop();
}
