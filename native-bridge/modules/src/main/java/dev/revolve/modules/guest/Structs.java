package dev.revolve.modules.guest;

import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;

/**
 * The structs that host functions take and give. {@code Image} is {@code rv_image}, and so on; a {@code char} is 16 bits.
 * The guest copies them as bytes, and only the host reads them.
 */
public final class Structs {
    private Structs() {}

    /** The size of a text's array, with its zero. */
    @Retention(RetentionPolicy.RUNTIME)
    @java.lang.annotation.Target(ElementType.RECORD_COMPONENT)
    public @interface Chars {
        int value();
    }

    public record Image(long region, int texture, char width, char height) {}

    public record SceneEntry(
            @Chars(256) String id,
            @Chars(256) String title,
            @Chars(512) String description,
            @Chars(512) String thumbnail,
            int kind,
            int hidden) {}

    public record Material(
            Image texture,
            int color,
            int glow,
            int alphaMode,
            float cutoff,
            float shine,
            int flags,
            int wrapU,
            int wrapV) {}

    public record Vec3(float x, float y, float z) {}

    public record Bounds(Vec3 min, Vec3 max) {}

    public record VideoMode(int width, int height, int refreshRate) {}

    public record DisplaySettings(
            @Chars(32) String api,
            @Chars(288) String device,
            @Chars(256) String monitor,
            int mode,
            VideoMode video,
            int colorDepth,
            int samples,
            int vsync) {}

    public record Device(@Chars(32) String api, @Chars(288) String name, long colorDepths, long samples) {}

    public record Monitor(@Chars(256) String name, VideoMode desktop, int modeCount) {}

    public record Binding(
            @Chars(256) String scene,
            @Chars(256) String title,
            @Chars(128) String action,
            @Chars(256) String controls) {}

    public record SaveInfo(long byteCount, int version, int found) {}

    public record OptionsPage(
            @Chars(256) String pid,
            @Chars(256) String title,
            @Chars(512) String description,
            int optionCount) {}

    public record Option(
            @Chars(256) String name,
            @Chars(256) String label,
            @Chars(512) String description,
            @Chars(2048) String choices,
            @Chars(2048) String choiceLabels,
            int kind,
            float min,
            float max) {}

    public record UiView(float width, float height, int background, int panel, int accent, int text, int mutedText) {}

    /** Without padding, which the header has none of. */
    public static StructLayout layoutOf(Class<?> struct) {
        return structLayout(Arrays.stream(struct.getRecordComponents())
                        .map(field -> layoutOf(field).withName(snakeCase(field.getName())))
                        .toArray(MemoryLayout[]::new))
                .withName("rv" + snakeCase(struct.getSimpleName()));
    }

    private static MemoryLayout layoutOf(RecordComponent field) {
        Chars chars = field.getAnnotation(Chars.class);
        if (chars != null) {
            return sequenceLayout(chars.value(), JAVA_BYTE);
        }
        return field.getType().isRecord() ? layoutOf(field.getType()) : scalarOf(field.getType());
    }

    public static ValueLayout scalarOf(Class<?> type) {
        return switch (type.getName()) {
            case "byte" -> JAVA_BYTE;
            case "char" -> ValueLayout.JAVA_CHAR;
            case "short" -> JAVA_SHORT;
            case "int", "boolean" -> JAVA_INT;
            case "long" -> JAVA_LONG;
            case "float" -> JAVA_FLOAT;
            case "double" -> JAVA_DOUBLE;
            default -> throw new IllegalArgumentException(type + " has no place in the C interface");
        };
    }

    static String snakeCase(String name) {
        StringBuilder snake = new StringBuilder();
        name.chars()
                .forEach(letter -> snake.append(Character.isUpperCase(letter) ? "_" : "")
                        .append((char) Character.toLowerCase(letter)));
        return snake.toString();
    }
}
