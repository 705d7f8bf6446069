package dev.revolve.audio;

import dev.revolve.api.graphics.AssetException;
import java.nio.ShortBuffer;

/** Where a voice gets its sound: 16-bit samples of 1 or 2 channels, which take turns. */
interface Samples {
    int LOWEST_RATE = 1000;
    int HIGHEST_RATE = 384_000;

    int rate();

    int channels();

    /** Fills some of a buffer, from its position. At the end, or while there is nothing, it fills none. */
    void read(ShortBuffer buffer);

    /** Goes back to its start. */
    default void rewind() {}

    default void close() {}

    static void checkFormat(int rate, int channels, int mostChannels) {
        if (rate < LOWEST_RATE || rate > HIGHEST_RATE || channels < 1 || channels > mostChannels) {
            throw new AssetException("it has " + channels + " channels at " + rate + " Hz, and the limits are 1 to "
                    + mostChannels + " at 1,000 to 384,000");
        }
    }
}
