package dev.revolve.audio;

import dev.revolve.api.graphics.AssetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads WAV files of whole numbers or floats, of any width. More than two channels are mixed down. */
final class WavFile {
    private static final int WHOLE_NUMBERS = 1;
    private static final int FLOATS = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int MOST_CHANNELS = 8;

    private WavFile() {}

    static Clip decode(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < 12
                || !tagAt(bytes, 0).equals("RIFF")
                || !tagAt(bytes, 8).equals("WAVE")) {
            throw new AssetException("it is not a WAV or Ogg Vorbis file");
        }
        try {
            return decode(chunk(file, "fmt "), chunk(file, "data"));
        } catch (IndexOutOfBoundsException e) {
            throw new AssetException("it is damaged: its format is cut short", e);
        }
    }

    private static String tagAt(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.US_ASCII);
    }

    /** A recorder that was stopped leaves a length that reaches past the end. */
    private static ByteBuffer chunk(ByteBuffer file, String tag) {
        for (long at = 12; at + 8 <= file.limit(); ) {
            long length = Integer.toUnsignedLong(file.getInt((int) at + 4));
            if (tagAt(file.array(), (int) at).equals(tag)) {
                return file.slice((int) at + 8, (int) Math.min(length, file.limit() - at - 8))
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
            at += 8 + length + length % 2;
        }
        throw new AssetException("it is damaged: it has no '" + tag.strip() + "' part");
    }

    private static Clip decode(ByteBuffer format, ByteBuffer data) {
        int kind = format.getChar(0) == EXTENSIBLE ? format.getChar(24) : format.getChar(0);
        int channels = format.getChar(2);
        Samples.checkFormat(format.getInt(4), channels, MOST_CHANNELS);
        int width = format.getChar(12) / channels;
        if (!(kind == WHOLE_NUMBERS && width >= 1 && width <= 4) && !(kind == FLOATS && (width == 4 || width == 8))) {
            throw new AssetException("its samples are compressed or of an odd size (format " + kind
                    + "); save it as PCM or as Ogg Vorbis");
        }
        // A plain header with fewer bits than its samples have room for means the low bytes.
        int used =
                format.getChar(0) == WHOLE_NUMBERS ? Math.clamp(Math.ceilDiv(format.getChar(14), 8), 1, width) : width;
        int kept = Math.min(2, channels);
        short[] samples = Clip.allocate(data.limit() / (channels * width), kept);
        for (int i = 0; i < samples.length; i++) {
            int frame = i / kept * channels * width;
            float sum = sampleAt(data, frame + i % kept * width, kind, used);
            // The centre, and then the pairs around and behind, without the subwoofer's fourth.
            for (int channel = 2; channel < channels; channel++) {
                boolean heard =
                        channels == 4 ? channel % 2 == i % 2 : channel == 2 || (channel > 3 && channel % 2 == i % 2);
                sum += heard ? 0.7f * sampleAt(data, frame + channel * width, kind, used) : 0;
            }
            samples[i] = (short) Math.clamp(Math.round(sum), Short.MIN_VALUE, Short.MAX_VALUE);
        }
        return new Clip(format.getInt(4), kept, samples);
    }

    /** On the scale of 16 bits. */
    private static float sampleAt(ByteBuffer data, int at, int kind, int width) {
        if (kind == FLOATS) {
            return 32768 * (width == 4 ? data.getFloat(at) : (float) data.getDouble(at));
        }
        return width == 1 ? (Byte.toUnsignedInt(data.get(at)) - 128) * 256 : data.getShort(at + width - 2);
    }
}
