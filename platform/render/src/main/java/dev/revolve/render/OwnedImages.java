package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.api.graphics.Texture;
import dev.revolve.launcher.spi.LiveAssets;
import dev.revolve.launcher.support.Hashes;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.support.AssetFiles;
import java.util.function.Consumer;

/** The images of one owner: files, textures and targets. */
final class OwnedImages {
    private final AssetFiles files;
    private final Holdings holdings;
    private final Store store;
    private final Media media;

    OwnedImages(AssetFiles files, Holdings holdings, Store store, Media media) {
        this.files = files;
        this.holdings = holdings;
        this.store = store;
        this.media = media;
    }

    Holdings.Held<Region> load(String path, Filter filter) {
        byte[] file = files.read(path);
        String key = contentKey(path, filter, file);
        Patch shared = store.images.share(key);
        Patch patch = shared != null ? shared : store.images.add(media.decodeImage(file), filter, key);
        return new Holdings.Held<>(
                new Region(patch),
                () -> bytesOf(patch),
                () -> store.images.release(patch),
                changed -> changed.equals(path)
                        ? files.naming("image", path, () -> reload(patch, path))
                        : Holdings.Reload.NOT_LOADED);
    }

    /** The regions that were cut from an image would be wrong at another size. */
    private Holdings.Reload reload(Patch patch, String path) {
        byte[] file = files.read(path);
        return store.images.replace(patch, media.decodeImage(file), contentKey(path, patch.sheet.filter, file))
                ? Holdings.Reload.DONE
                : Holdings.Reload.IMPOSSIBLE;
    }

    /** A file that may change under its texture shares it only with earlier versions of itself. */
    private String contentKey(String path, Filter filter, byte[] file) {
        boolean live = files.owner().getHeaders("").get(LiveAssets.HEADER) != null;
        return filter + ":" + Hashes.of(file) + (live ? files.owner().getSymbolicName() + "/" + path : "");
    }

    private static long bytesOf(Patch patch) {
        return (long) Integer.BYTES * patch.pixels.argb().length;
    }

    Texture texture(int width, int height, int[] argb, Filter filter) {
        Patch patch = store.images.alone(new Pixels(width, height, argb.clone()), filter);
        return holdings.keep(new Holdings.Held<>(
                new EditableTexture(patch), () -> bytesOf(patch), () -> store.images.release(patch)));
    }

    RenderTarget target(int width, int height, Filter filter) {
        Target target = store.textures.add(new Target(store, width, height, filter, false), null);
        return holdings.keep(
                new Holdings.Held<>(new DrawnImage(target), () -> 0, () -> store.textures.release(target)));
    }

    private final class EditableTexture extends Region implements Texture {
        EditableTexture(Patch patch) {
            super(patch);
        }

        @Override
        public void update(int x, int y, int width, int height, int[] argb) {
            checkWithin(x, y, width, height);
            if (argb.length < width * height) {
                throw new IllegalArgumentException(
                        width + "x" + height + " pixels need " + width * height + " colours, not " + argb.length);
            }
            holdings.checkHeld(this);
            store.images.write(requireNonNull(patch), x, y, width, height, argb);
        }

        @Override
        public void close() {
            holdings.drop(this);
        }
    }

    private final class DrawnImage extends Region implements RenderTarget {
        DrawnImage(Target target) {
            super(target);
        }

        @Override
        public void draw(Consumer<Canvas> painter) {
            holdings.checkHeld(this);
            requireNonNull(((Target) texture).pictures).record(width(), height(), painter);
            store.textures.touch(texture);
        }

        @Override
        public void close() {
            holdings.drop(this);
        }
    }
}
