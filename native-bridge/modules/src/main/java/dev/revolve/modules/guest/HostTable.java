package dev.revolve.modules.guest;

import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tables of {@code rv_host}. Each is a Java interface, which the host implements and from which the guest makes the
 * C functions. Those take the host first and return a status, and between the two:
 *
 * <ul>
 *   <li>A number or a flag is itself, and a record of {@link Structs} is a pointer to its struct.
 *   <li>A text or an array is a pointer and a 64-bit count.
 *   <li>A result is a last pointer. For a text, a capacity follows, and for an array a pointer for its count as well.
 * </ul>
 */
public enum HostTable {
    CORE(
            Core.class,
            "log",
            "fail",
            "last_error",
            "seed",
            "set_resolution",
            "set_text_input",
            "set_target",
            "set_fade",
            "save",
            "scene_count",
            "scene_at",
            "game_name"),
    VALUES(Values.class, "get_text", "put_text", "get_number", "put_number"),
    ASSETS(
            Assets.class,
            "load_image",
            "create_image",
            "update_image",
            "free_image",
            "create_target",
            "draw_target",
            "load_font",
            "combine_fonts",
            "measure_text",
            "measure_paragraph",
            "load_shader",
            "compile_shader",
            "preload",
            "preload_progress",
            "await_preload",
            "translate"),
    MODELS(
            Models.class,
            "load_model",
            "create_model",
            "create_shape",
            "restyle_model",
            "create_terrain",
            "load_terrain",
            "terrain_height",
            "model_bounds",
            "free_model"),
    DISPLAY(
            Display.class,
            "settings",
            "apply",
            "save",
            "device_count",
            "device_at",
            "monitor_count",
            "monitor_at",
            "mode_at"),
    CONTROLS(
            ServiceTables.Controls.class,
            "set_relative_mouse",
            "set_dead_zone",
            "pad_name",
            "rumble",
            "clipboard",
            "set_clipboard",
            "binding_count",
            "binding_at",
            "rebind",
            "reset_bindings"),
    AUDIO(
            ServiceTables.Audio.class,
            "load_sound",
            "sound_seconds",
            "play",
            "adjust",
            "playing",
            "stop",
            "music",
            "stop_music",
            "open_stream",
            "write_stream",
            "queued_seconds",
            "volume",
            "set_volume"),
    SAVES(ServiceTables.Saves.class, "write", "find", "read", "erase", "slot_count", "slot_at"),
    OPTIONS(ServiceTables.Options.class, "get", "set", "page_count", "page_at", "option_at"),
    UI(
            ServiceTables.Ui.class,
            "view",
            "panel",
            "area",
            "row",
            "heading",
            "label",
            "button",
            "toggle",
            "slider",
            "choice",
            "tabs",
            "list",
            "text_field",
            "progress",
            "card",
            "dialog",
            "notice",
            "cancelled",
            "focused",
            "focus");

    public interface Core {
        void log(String text);

        void fail(String why);

        /** The guest answers this itself. */
        default String lastError() {
            return "";
        }

        long seed();

        void setResolution(int width, int height);

        void setTextInput(boolean on);

        void setTarget(String id);

        void setFade(float seconds);

        void save(int version, byte[] bytes);

        int sceneCount();

        Structs.SceneEntry sceneAt(int index);

        String gameName();
    }

    public interface Values {
        String getText(int set, String name);

        void putText(int set, String name, String text);

        double getNumber(int set, String name);

        void putNumber(int set, String name, double number);
    }

    public interface Assets {
        Structs.Image loadImage(String path, int filter);

        Structs.Image createImage(int width, int height, int[] colors, int filter);

        void updateImage(Structs.Image image, int[] colors);

        void freeImage(Structs.Image image);

        Structs.Image createTarget(int width, int height, int filter);

        void drawTarget(Structs.Image target, int signature, byte[] commands, byte[] quads, byte[] instances);

        int loadFont(String path);

        int combineFonts(int[] fonts);

        float measureText(int font, String text, float size);

        float measureParagraph(int font, String text, float size, float width);

        int loadShader(String path);

        int compileShader(String name, String source);

        void preload(String paths);

        float preloadProgress();

        void awaitPreload();

        String translate(String baseName, String language, String key);
    }

    public interface Models {
        int loadModel(String path);

        int createModel(
                float[] positions,
                float[] normals,
                float[] uvs,
                int[] colors,
                int[] indices,
                Structs.Material material);

        int createShape(int shape, Structs.Vec3 size, Structs.Material material);

        int restyleModel(int model, Structs.Material material);

        int createTerrain(
                int columns,
                float[] heights,
                int[] colors,
                float spacing,
                float textureSize,
                Structs.Material material);

        int loadTerrain(String path, float spacing, float highest, float textureSize, Structs.Material material);

        float terrainHeight(int terrain, float x, float z);

        Structs.Bounds modelBounds(int model);

        void freeModel(int model);
    }

    public interface Display {
        Structs.DisplaySettings settings();

        void apply(Structs.DisplaySettings settings);

        void save();

        int deviceCount();

        Structs.Device deviceAt(int index);

        int monitorCount();

        Structs.Monitor monitorAt(int index);

        Structs.VideoMode modeAt(int monitor, int index);
    }

    private final Class<?> type;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Method> functions;

    HostTable(Class<?> type, String... names) {
        this.type = type;
        Map<String, Method> byName = new HashMap<>();
        for (Method method : type.getMethods()) {
            byName.put(Structs.snakeCase(method.getName()), method);
        }
        functions = Arrays.stream(names)
                .map(name -> requireNonNull(byName.get(name), name))
                .toList();
    }

    public Class<?> type() {
        return type;
    }

    /** In the order of the C table. */
    public List<Method> functions() {
        return functions;
    }

    /** What {@code rv_find} knows it by. */
    String lookupName() {
        return "rv." + name().toLowerCase(Locale.ROOT);
    }

    StructLayout layout() {
        return structLayout(Stream.<MemoryLayout>concat(
                                Stream.of(JAVA_LONG.withName("size")),
                                functions.stream()
                                        .map(function -> ADDRESS.withName(Structs.snakeCase(function.getName()))))
                        .toArray(MemoryLayout[]::new))
                .withName("rv_" + name().toLowerCase(Locale.ROOT) + "_v1");
    }
}
