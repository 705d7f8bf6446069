package dev.revolve.scenes;

import dev.revolve.api.display.Display;
import dev.revolve.api.input.Controls;
import dev.revolve.api.scene.SceneDescription;
import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.Saves;
import dev.revolve.api.ui.Ui;
import dev.revolve.launcher.spi.Size;
import dev.revolve.spi.audio.AudioSystem;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.Scope;
import dev.revolve.spi.ui.UiKit;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** The context of one instance of a scene, which owns what the instance acquires. */
final class SceneScope implements Scope, UiKit.Host {
    final InputWishes wishes = new InputWishes();

    /** What the text field that has the focus has said of its caret in this step. */
    long caret;

    private final Offer offer;
    private final Slot slot;
    private final SharedView shared;
    private final Resources resources;
    private final Catalog catalog;
    private final Services services;
    private final HeldBack heldBack = new HeldBack();
    private final AudioSystem.Owned audio;
    private final Saves saves;
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private final Deque<AutoCloseable> ownedWhileShown = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Size resolution;

    /** For the scene's thread: its widgets, once it has asked for them. */
    UiKit.@Nullable Session ui;

    SceneScope(Offer offer, Slot slot, SharedView shared, Resources resources, Catalog catalog, Services services) {
        this.offer = offer;
        this.slot = slot;
        this.shared = shared;
        this.resources = resources;
        this.catalog = catalog;
        this.services = services;
        saves = services.saves().open(offer.bundle, heldBack::run);
        audio = services.audio().open(offer.bundle, slot.rank, heldBack::run);
        owned.push(audio::silence);
        ownedWhileShown.push(audio);
    }

    @Override
    public Values arguments() {
        return slot.arguments;
    }

    @Override
    public SharedView shared() {
        return shared;
    }

    @Override
    public long seed() {
        return slot.seed;
    }

    @Override
    public String gameName() {
        return services.launch().installation().brand().name();
    }

    @Override
    public Display display() {
        return new SceneDisplay(services.display(), this);
    }

    @Override
    public Resources assets() {
        return resources;
    }

    @Override
    public AudioSystem.Owned audio() {
        return audio;
    }

    @Override
    public Saves saves() {
        return saves;
    }

    @Override
    public Options options() {
        return new SceneOptions(services.options(), this);
    }

    @Override
    public Controls controls() {
        return new SceneControls(services.controls(), this);
    }

    @Override
    public Path dataFolder() {
        return services.launch().settings().home().resolve("saves/libretro/of-" + offer.scene.bundleName());
    }

    @Override
    public List<String> actions() {
        return List.copyOf(offer.scene.actions().keySet());
    }

    @Override
    public Ui ui() {
        if (ui == null) {
            ui = services.ui().open(this);
            ui.beginStep(services.screen().width(), services.screen().height(), null);
        }
        return ui;
    }

    @Override
    public void playSound(String path) {
        audio.sound(path).play();
    }

    @Override
    public void editsText(int x, int y, int height) {
        caret = (long) (char) x << 32 | (long) (char) y << 16 | (char) height;
    }

    @Override
    public void whenLive(Runnable effect) {
        heldBack.run(effect);
    }

    /** An effect that fails is reported, and the scene goes on. */
    void goLive() {
        shared.goLive();
        heldBack.goLive(failure -> services.faults().report(Call.LOAD.failure(offer, failure)));
    }

    void mute() {
        shared.detach();
        heldBack.mute();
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
        Size before = resolution;
        if (before == null || before.width() != width || before.height() != height) {
            resolution = new Size(width, height);
        }
    }

    @Override
    public int windowWidth() {
        return services.screen().width();
    }

    @Override
    public int windowHeight() {
        return services.screen().height();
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
        wishes.text = on;
    }

    @Override
    public void setRelativeMouse(boolean on) {
        wishes.relativeMouse = on;
    }

    @Override
    public void setDeadZone(float share) {
        if (!(share >= 0 && share < 1)) {
            throw new IllegalArgumentException("a dead zone is from 0 to below 1, not " + share);
        }
        wishes.deadZone = share;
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
