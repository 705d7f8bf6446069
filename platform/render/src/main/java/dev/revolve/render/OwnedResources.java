package dev.revolve.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.HeightMap;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Loading;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.api.graphics.Shader;
import dev.revolve.api.graphics.Terrain;
import dev.revolve.api.graphics.Texture;
import dev.revolve.api.scene.Values;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.support.AssetFiles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** The assets of one scene or bundle. */
final class OwnedResources implements Resources {
    private final AssetFiles files;
    private final Runnable onLoad;
    private final Store store;
    private final Media media;
    private final Consumer<OwnedResources> onClose;
    private final Holdings holdings = new Holdings();
    private final OwnedImages images;
    private final OwnedModels models;
    private volatile @Nullable Loading loading;

    OwnedResources(Bundle owner, Runnable onLoad, Store store, Decoders decoders, Consumer<OwnedResources> onClose) {
        this.onLoad = onLoad;
        this.store = store;
        this.onClose = onClose;
        media = decoders.media();
        files = new AssetFiles(owner);
        images = new OwnedImages(files, holdings, store, media);
        models = new OwnedModels(files, holdings, store, decoders);
    }

    private <T> T load(
            String kind, Object variant, String path, Class<T> type, Function<String, Holdings.Held<T>> loader) {
        String plain = AssetFiles.plain(path);
        return holdings.keepOnce(kind + variant + ":" + plain, type, () -> {
            try {
                return files.naming(kind, path, () -> loader.apply(plain));
            } finally {
                onLoad.run();
            }
        });
    }

    /** Reads one file again, or says that only a redeploy can. */
    private Function<String, Holdings.Reload> reloading(String kind, String path, Supplier<Holdings.Reload> again) {
        return changed -> changed.equals(path) ? files.naming(kind, path, again) : Holdings.Reload.NOT_LOADED;
    }

    private static <T> T make(String kind, Supplier<T> maker) {
        try {
            return maker.get();
        } catch (AssetException e) {
            throw new AssetException("can't make the " + kind + ": " + e.getMessage(), e);
        }
    }

    @Override
    public Image image(String path, Filter filter) {
        return load("image", filter, path, Region.class, file -> images.load(file, filter));
    }

    @Override
    public Texture texture(int width, int height, int[] argb, Filter filter) {
        return make("texture", () -> images.texture(width, height, argb, filter));
    }

    @Override
    public RenderTarget target(int width, int height, Filter filter) {
        return make("render target", () -> images.target(width, height, filter));
    }

    @Override
    public Font font(String path) {
        return load("font", "", path, LoadedFont.class, file -> {
            LoadedFont font = store.fonts.add(media.openFont(files.read(file)), List.of());
            return new Holdings.Held<>(font, () -> 0, () -> store.fonts.release(font), reloading("font", file, () -> {
                store.fonts.replace(font, media.openFont(files.read(file)));
                return Holdings.Reload.DONE;
            }));
        });
    }

    @Override
    public Font font(List<Font> fonts) {
        return holdings.keepOnce("fonts:" + fonts.stream().map(this::handleOf).toList(), LoadedFont.class, () -> {
            LoadedFont font = store.fonts.add(
                    null, fonts.stream().map(LoadedFont.class::cast).toList());
            return new Holdings.Held<>(font, () -> 0, () -> store.fonts.release(font));
        });
    }

    @Override
    public Font regularFont() {
        return store.fonts.regular();
    }

    @Override
    public Font boldFont() {
        return store.fonts.bold();
    }

    @Override
    public Model model(String path) {
        return load("model", "", path, LoadedModel.class, models::load);
    }

    @Override
    public Model model(Mesh mesh, Material material) {
        return make("model", () -> models.of(mesh, material));
    }

    @Override
    public Model model(Model shape, Material material) {
        return make("model", () -> models.of(shape, material));
    }

    @Override
    public HeightMap heightMap(String path, float spacing, float highest) {
        HeightMap unit = load("height map", "", path, HeightMap.class, file -> {
            HeightMap map = media.decodeHeights(files.read(file));
            return new Holdings.Held<>(
                    map,
                    () -> (long) Float.BYTES * map.heights().length,
                    () -> {},
                    reloading("height map", file, () -> Holdings.Reload.IMPOSSIBLE));
        });
        float[] heights = unit.heights().clone();
        for (int i = 0; i < heights.length; i++) {
            heights[i] *= highest;
        }
        return HeightMap.of(unit.columns(), unit.rows(), heights, spacing);
    }

    @Override
    public Terrain terrain(HeightMap map, Material material) {
        return make("terrain", () -> models.of(map, material));
    }

    @Override
    public Shader shader(String path) {
        return load("shader", "", path, LoadedShader.class, file -> {
            LoadedShader shader = compile(file, new String(files.read(file), UTF_8));
            return new Holdings.Held<>(
                    shader, () -> 0, () -> store.shaders.release(shader), reloading("shader", file, () -> {
                        shader.compile(file, new String(files.read(file), UTF_8));
                        return Holdings.Reload.DONE;
                    }));
        });
    }

    @Override
    public Shader shader(String name, String source) {
        return holdings.keepOnce("source:" + source, LoadedShader.class, () -> {
            LoadedShader shader = make("shader", () -> compile(name, source));
            return new Holdings.Held<>(shader, () -> 0, () -> store.shaders.release(shader));
        });
    }

    private LoadedShader compile(String name, String source) {
        LoadedShader shader = new LoadedShader(store);
        shader.compile(name, source);
        return store.shaders.add(shader, null);
    }

    @Override
    public Loading preload(List<String> paths) {
        Loading begun = new Preload(paths.stream().map(this::loaderOf).toList());
        loading = begun;
        return begun;
    }

    private Runnable loaderOf(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "png", "jpg", "jpeg" -> () -> image(path);
            case "ttf", "otf", "ttc" -> () -> font(path);
            case "gltf", "glb", "obj" -> () -> model(path);
            case "glsl", "frag" -> () -> shader(path);
            default ->
                throw new AssetException("can't preload " + path
                        + ": its name ends in none of .png, .jpg, .ttf, .otf, .gltf, .glb, .obj and .glsl");
        };
    }

    @Override
    public void onFailure(Consumer<SceneFailure> listener) {}

    @Override
    public float progress() {
        Loading latest = loading;
        return latest == null ? 0 : latest.progress();
    }

    @Override
    public Values translations(String baseName, Locale locale) {
        return holdings.keepOnce(
                "texts:" + locale + ":" + baseName,
                Values.class,
                () -> new Holdings.Held<>(
                        Translations.read(files, baseName, locale),
                        () -> 0,
                        () -> {},
                        changed -> changed.endsWith(".properties")
                                ? Holdings.Reload.IMPOSSIBLE
                                : Holdings.Reload.NOT_LOADED));
    }

    Holdings.Reload reload(String bundleName, String path) {
        Bundle owner = files.owner();
        if (owner.getState() != Bundle.ACTIVE || !bundleName.equals(owner.getSymbolicName())) {
            return Holdings.Reload.NOT_LOADED;
        }
        return owner.getEntry(path) == null ? Holdings.Reload.IMPOSSIBLE : holdings.reload(path);
    }

    @Override
    public int slotOf(Image image) {
        return ((Region) image).texture.slot;
    }

    @Override
    public long regionOf(Image image) {
        return DrawList.region(((Region) image).left, ((Region) image).top, image.width(), image.height());
    }

    @Override
    public int handleOf(Object resource) {
        return resource instanceof LoadedFont font ? font.handle() : ((Resource) resource).slot;
    }

    @Override
    public Image imageAround(int slot, long region) {
        int left = (char) region;
        int top = (char) (region >> 16);
        for (Holdings.Held<?> held : holdings.all()) {
            if (held.value() instanceof Region image
                    && image.texture.slot == slot
                    && image.holds(
                            left - image.left,
                            top - image.top,
                            (char) (region >> 32) - left,
                            (char) (region >> 48) - top)) {
                return image;
            }
        }
        throw new IllegalArgumentException("the scene did not load or create that image, or has freed it");
    }

    @Override
    public long bytes() {
        return holdings.all().stream()
                .mapToLong(held -> held.bytes().getAsLong())
                .sum();
    }

    /** What it holds for a bundle that no longer runs, if anything. */
    Optional<Leak> leak() {
        int count = holdings.all().size();
        return files.owner().getState() == Bundle.ACTIVE || count == 0
                ? Optional.empty()
                : Optional.of(new Leak(
                        "resources",
                        Fault.nameOf(files.owner()),
                        count + " textures, fonts, models and shaders (" + bytes() + " bytes)"));
    }

    @Override
    public void close() {
        holdings.close();
        onClose.accept(this);
    }
}
