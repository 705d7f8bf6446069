package dev.revolve.modules.host;

import static dev.revolve.modules.host.SceneHost.choice;
import static dev.revolve.modules.host.SceneHost.known;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Loading;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.api.graphics.Texture;
import dev.revolve.modules.guest.HostTable;
import dev.revolve.modules.guest.Structs;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.ForeignCanvas;
import dev.revolve.spi.render.ForeignList;
import dev.revolve.spi.render.Resources;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Images, fonts and shaders. */
final class AssetsHost implements HostTable.Assets {
    private final Resources assets;
    private final Map<Integer, Texture> textures = new HashMap<>();
    private final Map<Integer, RenderTarget> targets = new HashMap<>();
    private final Map<Integer, Font> fonts = new HashMap<>();

    private @Nullable Loading loading;

    AssetsHost(Resources assets) {
        this.assets = assets;
        remember(assets.regularFont());
        remember(assets.boldFont());
    }

    Structs.Image describe(Image image) {
        return new Structs.Image(
                assets.regionOf(image), assets.slotOf(image), (char) image.width(), (char) image.height());
    }

    /** Null for an image of zeros. */
    @Nullable
    Image imageOf(Structs.Image image) {
        if (image.texture() == 0) {
            return null;
        }
        Image whole = assets.imageAround(image.texture(), image.region());
        long corner = assets.regionOf(whole);
        return whole.region(
                (char) image.region() - (char) corner,
                (char) (image.region() >> 16) - (char) (corner >> 16),
                image.width(),
                image.height());
    }

    @Override
    public Structs.Image loadImage(String path, int filter) {
        return describe(assets.image(path, choice(Filter.class, filter)));
    }

    @Override
    public Structs.Image createImage(int width, int height, int[] colors, int filter) {
        Texture texture = assets.texture(width, height, colors, choice(Filter.class, filter));
        textures.put(assets.slotOf(texture), texture);
        return describe(texture);
    }

    @Override
    public void updateImage(Structs.Image image, int[] colors) {
        known(textures.get(image.texture()), "image")
                .update((char) image.region(), (char) (image.region() >> 16), image.width(), image.height(), colors);
    }

    @Override
    public void freeImage(Structs.Image image) {
        RenderTarget target = targets.remove(image.texture());
        if (target != null) {
            target.close();
        } else {
            known(textures.remove(image.texture()), "image").close();
        }
    }

    @Override
    public Structs.Image createTarget(int width, int height, int filter) {
        RenderTarget target = assets.target(width, height, choice(Filter.class, filter));
        targets.put(assets.slotOf(target), target);
        return describe(target);
    }

    @Override
    public void drawTarget(Structs.Image target, int signature, byte[] commands, byte[] quads, byte[] instances) {
        ForeignList list = new ForeignList();
        list.signature = signature;
        list.commands = MemorySegment.ofArray(commands);
        list.commandBytes = commands.length;
        list.quads = MemorySegment.ofArray((int[]) StructBytes.read(int[].class, quads));
        list.quadCount = quads.length / DrawList.QUAD_BYTES;
        list.instances = MemorySegment.ofArray(instances);
        list.instanceCount = instances.length / DrawList.INSTANCE_BYTES;
        DrawList.quadCapacityFor(list.quadCount);
        known(targets.get(target.texture()), "render target").draw(canvas -> ((ForeignCanvas) canvas).adopt(list));
    }

    @Override
    public int loadFont(String path) {
        return remember(assets.font(path));
    }

    @Override
    public int combineFonts(int[] handles) {
        return remember(assets.font(Arrays.stream(handles).mapToObj(this::font).toList()));
    }

    private int remember(Font font) {
        fonts.put(assets.handleOf(font), font);
        return assets.handleOf(font);
    }

    Font font(int handle) {
        return known(fonts.get(handle), "font");
    }

    @Override
    public float measureText(int font, String text, float size) {
        return font(font).width(text, size);
    }

    @Override
    public float measureParagraph(int font, String text, float size, float width) {
        return font(font).height(text, size, width);
    }

    @Override
    public int loadShader(String path) {
        return assets.handleOf(assets.shader(path));
    }

    @Override
    public int compileShader(String name, String source) {
        return assets.handleOf(assets.shader(name, source));
    }

    @Override
    public void preload(String paths) {
        loading = assets.preload(paths.lines().toList());
    }

    @Override
    public float preloadProgress() {
        return assets.progress();
    }

    @Override
    public void awaitPreload() {
        if (loading != null) {
            loading.await();
        }
    }

    @Override
    public String translate(String baseName, String language, String key) {
        return assets.translations(baseName, language.isEmpty() ? Locale.getDefault() : Locale.forLanguageTag(language))
                .getString(key, key);
    }
}
