package dev.revolve.audio;

import dev.revolve.api.graphics.AssetException;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/** A decoded sound. */
record Clip(int rate, int channels, short[] samples) {
    private static final long MAX_SAMPLES = 1 << 27;

    static Clip decode(byte[] file) {
        if (!VorbisStream.isOgg(file)) {
            return WavFile.decode(file);
        }
        VorbisStream stream = new VorbisStream(file);
        ShortBuffer chunk = MemoryUtil.memAllocShort(1 << 14);
        try {
            ShortBuffer all = ShortBuffer.wrap(allocate(stream.frames(), stream.channels()));
            do {
                stream.read(chunk.clear().limit(Math.min(chunk.capacity(), all.remaining())));
                all.put(chunk.flip());
            } while (chunk.limit() > 0);
            return new Clip(stream.rate(), stream.channels(), Arrays.copyOf(all.array(), all.position()));
        } finally {
            MemoryUtil.memFree(chunk);
            stream.close();
        }
    }

    /** Refuses an absurd length before memory is taken for it. */
    static short[] allocate(long frames, int channels) {
        if (frames * channels > MAX_SAMPLES) {
            throw new AssetException("it has " + frames * channels + " samples, and the limit for a sound is "
                    + MAX_SAMPLES + "; play it as music in Ogg Vorbis");
        }
        return new short[(int) frames * channels];
    }

    float seconds() {
        return (float) samples.length / channels / rate;
    }

    Samples open() {
        return new Samples() {
            private int position;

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
                int count = Math.min(buffer.remaining(), samples.length - position);
                buffer.put(samples, position, count);
                position += count;
            }

            @Override
            public void rewind() {
                position = 0;
            }
        };
    }
}
