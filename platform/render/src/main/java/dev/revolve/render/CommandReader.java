package dev.revolve.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.render.Script.Action;
import dev.revolve.render.Script.Step;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.DrawList.Op;
import dev.revolve.spi.render.DrawListException;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Checks a draw list and turns it into a script, on the thread that drew it, so that a bad one is its author's fault. */
final class CommandReader {
    static final int TEXT_BYTES = offsetOf("text_bytes");
    private static final int OP = offsetOf("op");
    private static final int QUAD_COUNT = offsetOf("quad_count");
    private static final int SIGNATURE = offsetOf("signature");
    private static final int COLOR = offsetOf("color");
    private static final int MODE = offsetOf("mode");
    private static final int FONT = offsetOf("font");
    private static final int VALUES = offsetOf("values");
    private static final Op[] OPS = Op.values();
    private static final Blend[] BLENDS = Blend.values();
    private static final Align[] ALIGNS = Align.values();

    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final FontTable fonts;
    private final Script script;
    private final QuadRuns runs;

    CommandReader(TextureTable textures, FontTable fonts, Script script) {
        this.fonts = fonts;
        this.script = script;
        runs = new QuadRuns(textures, script);
    }

    void read(ByteBuffer commands, MemorySegment quads, int quadCount) {
        script.quads = quads;
        script.quadCount = quadCount;
        int limit = commands.limit();
        int drawn = 0;
        int textBytes = 0;
        for (int at = 0; at < limit; ) {
            require(limit - at >= DrawList.COMMAND_BYTES, "a command is cut short");
            int upTo = commands.getInt(at + QUAD_COUNT);
            int length = commands.getInt(at + TEXT_BYTES);
            require(upTo >= drawn && upTo <= quadCount, "a command refers to quads that are not there");
            require(length >= 0 && length <= limit - at - DrawList.COMMAND_BYTES, "a text runs past the end");
            textBytes += length;
            require(textBytes <= DrawList.MAX_TEXT_BYTES, "it holds more than the limit of 1 MiB of text");
            runs.add(drawn, upTo, commands.getInt(at + SIGNATURE));
            drawn = upTo;
            readCommand(commands, at, length);
            at += DrawList.COMMAND_BYTES + ((length + 3) & ~3);
        }
        script.fingerprint = Fingerprint.of(script, commands);
    }

    private void readCommand(ByteBuffer commands, int at, int textBytes) {
        switch (choose(OPS, commands.getInt(at + OP), "a command is of no known kind")) {
            case END -> {}
            case CLEAR -> clear(commands.getInt(at + COLOR));
            case BLEND ->
                script.add(Action.BLEND).blend = choose(BLENDS, commands.getInt(at + MODE), "a blend mode is unknown");
            case CLIP -> withValues(Action.CLIP, commands, at);
            case CAMERA -> withValues(Action.CAMERA, commands, at);
            case TEXT -> {
                Step step = withValues(Action.TEXT, commands, at);
                step.color = commands.getInt(at + COLOR);
                step.align = choose(ALIGNS, commands.getInt(at + MODE), "a text's alignment is unknown");
                step.font = fonts.find(commands.getInt(at + FONT));
                require(step.font != null, "a text uses a font that was freed or never loaded");
                decode(commands, at + DrawList.COMMAND_BYTES, textBytes, step);
            }
        }
    }

    /** What was drawn so far is dropped; the state that was set stays. */
    private void clear(int color) {
        for (int i = script.clearedSteps; i < script.steps.size(); i++) {
            Step step = script.steps.get(i);
            step.end = step.first;
        }
        script.clearedSteps = script.steps.size();
        script.cleared = true;
        script.clearColor = color;
    }

    private Step withValues(Action action, ByteBuffer commands, int at) {
        Step step = script.add(action);
        step.x = commands.getFloat(at + VALUES);
        step.y = commands.getFloat(at + VALUES + 4);
        step.extent = commands.getFloat(at + VALUES + 8);
        step.second = commands.getFloat(at + VALUES + 12);
        return step;
    }

    private void decode(ByteBuffer commands, int start, int length, Step step) {
        if (script.text.remaining() < length) {
            script.text =
                    CharBuffer.allocate(2 * (script.text.position() + length)).put(script.text.flip());
        }
        int limit = commands.limit();
        step.first = script.text.position();
        decoder.reset().decode(commands.position(start).limit(start + length), script.text, true);
        step.end = script.text.position();
        commands.limit(limit);
    }

    private static <T> T choose(T[] choices, int index, String problem) {
        require(index >= 0 && index < choices.length, problem);
        return choices[index];
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new DrawListException(problem);
        }
    }

    private static int offsetOf(String field) {
        return (int) DrawList.COMMAND.byteOffset(PathElement.groupElement(field));
    }
}
