package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Texture;
import dev.revolve.launcher.spi.Hashes;
import dev.revolve.launcher.spi.LiveAssets;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.framework.Bundle;

/** The images and fonts of one scene or bundle. Files with the same content share one texture across all owners. */
final class OwnedResources implements Resources {
    private final Bundle owner;
    private final Runnable onLoad;
    private final Media media;
    private final TextureTable textures;
    private final FontTable fonts;
    private final Consumer<OwnedResources> onClose;
    private final Map<String, Region> imagesByPath = new HashMap<>();
    private final Map<String, LoadedFont> fontsByPath = new HashMap<>();
    private final Map<Region, TextureTable.Entry> held = new ConcurrentHashMap<>();
    private boolean closed;

    OwnedResources(
            Bundle owner,
            Runnable onLoad,
            Media media,
            TextureTable textures,
            FontTable fonts,
            Consumer<OwnedResources> onClose) {
        this.owner = owner;
        this.onLoad = onLoad;
        this.media = media;
        this.textures = textures;
        this.fonts = fonts;
        this.onClose = onClose;
    }

    @Override
    public synchronized Image image(String path, Filter filter) {
        checkOpen();
        return imagesByPath.computeIfAbsent(
                filter + ":" + plain(path),
                _ -> load("image", path, file -> {
                    String key = contentKey(path, filter, file);
                    TextureTable.Entry entry = textures.share(key);
                    if (entry == null) {
                        entry = textures.add(media.decodeImage(file), filter, key);
                    }
                    Region image = new Region(entry.slot, 0, 0, entry.pixels.width(), entry.pixels.height());
                    held.put(image, entry);
                    return image;
                }));
    }

    /** A file that may change under its texture shares it only with earlier versions of itself. */
    private String contentKey(String path, Filter filter, byte[] file) {
        boolean live = owner.getHeaders("").get(LiveAssets.HEADER) != null;
        return filter + ":" + Hashes.of(file) + (live ? owner.getSymbolicName() + "/" + plain(path) : "");
    }

    enum Reload {
        NOT_LOADED,
        DONE,
        IMPOSSIBLE
    }

    synchronized Reload reload(String bundleName, String path) {
        if (closed || owner.getState() != Bundle.ACTIVE || !bundleName.equals(owner.getSymbolicName())) {
            return Reload.NOT_LOADED;
        }
        LoadedFont font = fontsByPath.get(path);
        Reload result = font == null ? Reload.NOT_LOADED : Reload.DONE;
        if (owner.getEntry(path) == null) {
            return Reload.IMPOSSIBLE;
        }
        if (font != null) {
            fonts.replace(font, load("font", path, media::openFont));
        }
        for (Filter filter : Filter.values()) {
            Region image = imagesByPath.get(filter + ":" + path);
            TextureTable.Entry entry = image == null ? null : held.get(image);
            if (entry != null) {
                if (!load(
                        "image",
                        path,
                        file -> textures.replace(entry, media.decodeImage(file), contentKey(path, filter, file)))) {
                    return Reload.IMPOSSIBLE;
                }
                result = Reload.DONE;
            }
        }
        return result;
    }

    private static String plain(String path) {
        return path.startsWith("/") ? path.substring(1) : path;
    }

    @Override
    public synchronized Texture texture(int width, int height, int[] argb, Filter filter) {
        checkOpen();
        try {
            TextureTable.Entry entry = textures.add(new Pixels(width, height, argb.clone()), filter, null);
            EditableTexture texture = new EditableTexture(entry);
            held.put(texture, entry);
            return texture;
        } catch (AssetException e) {
            throw new AssetException("can't make the texture: " + e.getMessage(), e);
        }
    }

    private final class EditableTexture extends Region implements Texture {
        EditableTexture(TextureTable.Entry entry) {
            super(entry.slot, 0, 0, entry.pixels.width(), entry.pixels.height());
        }

        @Override
        public void update(int x, int y, int width, int height, int[] argb) {
            checkWithin(x, y, width, height);
            if (argb.length < width * height) {
                throw new IllegalArgumentException(
                        width + "x" + height + " pixels need " + width * height + " colours, not " + argb.length);
            }
            synchronized (OwnedResources.this) {
                TextureTable.Entry entry = held.get(this);
                if (entry == null) {
                    throw new IllegalStateException("the texture was closed");
                }
                textures.write(entry, x, y, width, height, argb);
            }
        }

        @Override
        public void close() {
            synchronized (OwnedResources.this) {
                TextureTable.Entry entry = held.remove(this);
                if (entry != null) {
                    textures.release(entry);
                }
            }
        }
    }

    @Override
    public synchronized Font font(String path) {
        checkOpen();
        return fontsByPath.computeIfAbsent(
                plain(path), _ -> load("font", path, file -> fonts.add(media.openFont(file))));
    }

    @Override
    public Font regularFont() {
        return fonts.regular();
    }

    @Override
    public Font boldFont() {
        return fonts.bold();
    }

    @Override
    public int slotOf(Image image) {
        return ((Region) image).slot;
    }

    @Override
    public int handleOf(Font font) {
        return ((LoadedFont) font).handle();
    }

    @Override
    public long bytes() {
        return held.values().stream()
                .mapToLong(entry -> (long) Integer.BYTES * entry.pixels.argb().length)
                .sum();
    }

    /** What it holds for a bundle that no longer runs, if anything. */
    synchronized Optional<Leak> leak() {
        return owner.getState() == Bundle.ACTIVE || (held.isEmpty() && fontsByPath.isEmpty())
                ? Optional.empty()
                : Optional.of(new Leak(
                        "resources",
                        Fault.nameOf(owner),
                        held.size() + " textures (" + bytes() + " bytes) and " + fontsByPath.size() + " fonts"));
    }

    @Override
    public synchronized void close() {
        closed = true;
        held.values().forEach(textures::release);
        held.clear();
        fontsByPath.values().forEach(fonts::release);
        fontsByPath.clear();
        onClose.accept(this);
    }

    private <T> T load(String kind, String path, Function<byte[], T> decoder) {
        try {
            URL entry = owner.getEntry(path);
            if (entry == null) {
                throw new AssetException("there is no such file; paths start at the bundle's root, and case counts");
            }
            try (InputStream in = entry.openStream()) {
                return decoder.apply(in.readAllBytes());
            }
        } catch (IOException | AssetException e) {
            throw new AssetException(
                    "can't load the " + kind + " " + path + " from " + Fault.nameOf(owner) + ": " + e.getMessage(), e);
        } finally {
            onLoad.run();
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("these assets were freed when their scene or bundle ended");
        }
    }
}
