package dev.revolve.audio;

import java.nio.ShortBuffer;

/** The samples that a module has written and a voice has yet to take. Guarded by the mixer. */
final class PcmQueue implements Samples {
    private final int rate;
    private final int channels;
    private ShortBuffer waiting = ShortBuffer.allocate(0);

    PcmQueue(int rate, int channels) {
        if (rate < LOWEST_RATE || rate > HIGHEST_RATE || channels < 1 || channels > 2) {
            throw new IllegalArgumentException(
                    "a stream has 1 or 2 channels at 1,000 to 384,000 Hz, not " + channels + " at " + rate);
        }
        this.rate = rate;
        this.channels = channels;
    }

    void write(short[] samples, int count) {
        if (waiting.capacity() - waiting.remaining() < count) {
            waiting = ShortBuffer.allocate(2 * (waiting.remaining() + count)).put(waiting);
        } else {
            waiting.compact();
        }
        waiting.put(samples, 0, count).flip();
    }

    int frames() {
        return waiting.remaining() / channels;
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public void read(ShortBuffer buffer) {
        int count = Math.min(buffer.remaining(), frames() * channels);
        buffer.put(waiting.array(), waiting.position(), count);
        waiting.position(waiting.position() + count);
    }
}
