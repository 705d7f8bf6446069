package dev.revolve.scenes;

import dev.revolve.api.display.Display;
import dev.revolve.api.scene.SceneDescription;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.Size;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.Scope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The context of one instance of a scene, which owns what the instance acquires. */
final class SceneScope implements Scope {
    private final Offer offer;
    private final Values arguments;
    private final long seed;
    private final SharedView shared;
    private final Resources resources;
    private final Catalog catalog;
    private final Services services;
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private final Deque<AutoCloseable> ownedWhileShown = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Size resolution;
    private volatile boolean textInput;
    private final Queue<Runnable> heldBack = new ArrayDeque<>();
    private boolean live;

    SceneScope(
            Offer offer,
            Values arguments,
            long seed,
            SharedView shared,
            Resources resources,
            Catalog catalog,
            Services services) {
        this.offer = offer;
        this.arguments = arguments;
        this.seed = seed;
        this.shared = shared;
        this.resources = resources;
        this.catalog = catalog;
        this.services = services;
    }

    @Override
    public Values arguments() {
        return arguments;
    }

    @Override
    public SharedView shared() {
        return shared;
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public Display display() {
        return new SceneDisplay(services.display(), this);
    }

    @Override
    public void whenLive(Runnable effect) {
        synchronized (heldBack) {
            if (!live) {
                heldBack.add(effect);
                return;
            }
        }
        effect.run();
    }

    /** Lets out what was held back, in order. An effect that fails is reported, and the scene goes on. */
    void goLive() {
        shared.goLive();
        while (true) {
            Runnable effect;
            synchronized (heldBack) {
                effect = heldBack.poll();
                live = effect == null;
            }
            if (effect == null) {
                return;
            }
            try {
                effect.run();
            } catch (RuntimeException e) {
                services.faults().report(Call.LOAD.failure(offer, e));
            }
        }
    }

    void mute() {
        shared.detach();
        synchronized (heldBack) {
            live = false;
        }
    }

    @Override
    public Resources assets() {
        return resources;
    }

    @Override
    public List<? extends SceneDescription> scenes() {
        return catalog.listed();
    }

    @Override
    public void setResolution(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a resolution of " + width + "x" + height + " has no area");
        }
        resolution = new Size(width, height);
    }

    float viewWidth() {
        Size fixed = resolution;
        return fixed != null
                ? fixed.width()
                : services.screen().width() / services.screen().scale();
    }

    float viewHeight() {
        Size fixed = resolution;
        return fixed != null
                ? fixed.height()
                : services.screen().height() / services.screen().scale();
    }

    @Override
    public void setTextInput(boolean on) {
        textInput = on;
    }

    boolean wantsText() {
        return textInput;
    }

    @Override
    public void log(String message) {
        services.faults().log(offer.scene.bundleName(), message);
    }

    @Override
    public <T extends AutoCloseable> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    @Override
    public void ownWhileShown(AutoCloseable resource) {
        ownedWhileShown.push(resource);
    }

    void closeOwned() {
        closeAll(owned);
    }

    void closeOwnedWhileShown() {
        closeAll(ownedWhileShown);
    }

    private void closeAll(Deque<AutoCloseable> resources) {
        for (AutoCloseable resource = resources.poll(); resource != null; resource = resources.poll()) {
            try {
                resource.close();
            } catch (Exception | Error e) {
                services.faults().report(Call.CLOSE.failure(offer, e));
            }
        }
    }
}
