package dev.revolve.audio;

import static org.lwjgl.stb.STBVorbis.*;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.revolve.api.graphics.AssetException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An Ogg Vorbis file, decoded as it is read. More than two channels are mixed down. */
final class VorbisStream implements Samples {
    private static final int MOST_CHANNELS = 8;

    private final ByteBuffer file;
    private final long decoder;
    private final int rate;
    private final int channels;

    VorbisStream(byte[] content) {
        file = MemoryUtil.memAlloc(content.length).put(content).flip();
        int[] error = new int[1];
        decoder = stb_vorbis_open_memory(file, error, null);
        try (MemoryStack stack = stackPush()) {
            if (decoder == 0) {
                throw new AssetException("it is damaged, or holds something else than Vorbis, such as Opus");
            }
            STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            Samples.checkFormat(info.sample_rate(), info.channels(), MOST_CHANNELS);
            rate = info.sample_rate();
            channels = Math.min(2, info.channels());
        } catch (AssetException e) {
            close();
            throw e;
        }
    }

    static boolean isOgg(byte[] file) {
        return file.length > 4 && new String(file, 0, 4, StandardCharsets.US_ASCII).equals("OggS");
    }

    long frames() {
        long frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder));
        if (frames == 0) {
            throw new AssetException("it is damaged: its end can't be found");
        }
        return frames;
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
        buffer.position(
                buffer.position() + channels * stb_vorbis_get_samples_short_interleaved(decoder, channels, buffer));
    }

    @Override
    public void rewind() {
        stb_vorbis_seek_start(decoder);
    }

    @Override
    public void close() {
        if (decoder != 0) {
            stb_vorbis_close(decoder);
        }
        MemoryUtil.memFree(file);
    }
}
