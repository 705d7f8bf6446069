package dev.revolve.scenes;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.input.Binding;
import dev.revolve.api.input.Control;
import dev.revolve.api.input.Controls;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.SettingsFile;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.SceneProperties;
import dev.revolve.spi.support.Actions;
import dev.revolve.spi.window.InputDevices;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Controls} service. The player's bindings are kept in {@code controls.properties}, by {@code SCENE/ACTION}. */
final class PlayerControls implements Controls {
    private final MainThread mainThread;
    private final InputDevices devices;
    private final SettingsFile file;
    private final Faults faults;
    private volatile Supplier<List<SceneProperties>> scenes = List::of;
    private volatile Map<String, String> own;
    private volatile @Nullable Map<String, String> recorded;

    PlayerControls(Launch launch, MainThread mainThread, InputDevices devices, Faults faults) {
        this.mainThread = mainThread;
        this.devices = devices;
        this.faults = faults;
        file = new SettingsFile(launch.settings().home().resolve("controls.properties"));
        own = file.load((_, labels) -> Actions.controlsOf(labels), problem -> faults.announce("revolve: " + problem));
    }

    void listScenesWith(Supplier<List<SceneProperties>> listed) {
        scenes = listed;
    }

    /** Those in force. It is the same object until they change. */
    Map<String, String> overrides() {
        return requireNonNullElse(recorded, own);
    }

    /** A replay has the bindings that it was recorded with, and changes none of the player's. */
    void setRecorded(@Nullable Map<String, String> overrides) {
        recorded = overrides;
    }

    Map<String, List<Control>> actionsOf(SceneProperties scene) {
        Map<String, List<Control>> actions = new LinkedHashMap<>(scene.actions());
        actions.replaceAll((action, declared) -> Optional.ofNullable(overrides().get(scene.id() + "/" + action))
                .map(Actions::controlsOf)
                .orElse(declared));
        return actions;
    }

    @Override
    public List<Binding> bindings() {
        return scenes.get().stream()
                .flatMap(scene -> actionsOf(scene).entrySet().stream()
                        .map(action -> new Binding(scene.id(), scene.title(), action.getKey(), action.getValue())))
                .toList();
    }

    @Override
    public void rebind(String sceneId, String action, List<Control> controls) {
        change(overrides -> overrides.put(sceneId + "/" + action, Actions.labelsOf(controls)));
    }

    @Override
    public void resetBindings(String sceneId) {
        change(overrides -> overrides.keySet().removeIf(name -> name.startsWith(sceneId + "/")));
    }

    private synchronized void change(Consumer<Map<String, String>> edit) {
        Map<String, String> changed = new TreeMap<>(overrides());
        edit.accept(changed);
        if (recorded != null) {
            recorded = changed;
            return;
        }
        own = changed;
        try {
            file.save(changed);
        } catch (UserException e) {
            faults.announce("revolve: " + UserException.describe(e));
        }
    }

    @Override
    public String padName(int pad) {
        return mainThread.call(() -> devices.padName(pad));
    }

    @Override
    public void rumble(int pad, float slow, float fast, float seconds) {
        mainThread.execute(() -> devices.rumble(pad, slow, fast, seconds));
    }

    @Override
    public String clipboard() {
        return mainThread.call(devices::clipboard);
    }

    @Override
    public void setClipboard(String text) {
        mainThread.run(() -> devices.setClipboard(text));
    }
}
