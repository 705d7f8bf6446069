package dev.revolve.scenes.input;

import dev.revolve.api.input.Binding;
import dev.revolve.api.input.Control;
import dev.revolve.api.input.Controls;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.spi.data.DataAccess;
import dev.revolve.spi.data.Settings;
import dev.revolve.spi.data.SettingsKind;
import dev.revolve.spi.stage.SceneProperties;
import dev.revolve.spi.support.Actions;
import dev.revolve.spi.window.InputDevices;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** {@link Controls} for one user. The player's bindings are kept in {@code controls.properties}, by {@code SCENE/ACTION}. */
public final class PlayerControls implements Controls {
    private final MainThread mainThread;
    private final InputDevices devices;
    private final Supplier<List<SceneProperties>> scenes;
    private final Settings settings;

    public PlayerControls(
            MainThread mainThread, InputDevices devices, Supplier<List<SceneProperties>> scenes, DataAccess data) {
        this.mainThread = mainThread;
        this.devices = devices;
        this.scenes = scenes;
        settings = data.settings(SettingsKind.BINDINGS);
    }

    /** Reports the lines of the player's file that can't be used, and leaves them out. */
    public void validate() {
        settings.validate((_, labels) -> Actions.controlsOf(labels));
    }

    /** Those in force. It is the same object until they change. */
    public Map<String, String> overrides() {
        return settings.values();
    }

    public Map<String, List<Control>> actionsOf(SceneProperties scene) {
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
        String labels = Actions.labelsOf(controls);
        settings.change(overrides -> overrides.put(sceneId + "/" + action, labels));
    }

    @Override
    public void resetBindings(String sceneId) {
        settings.change(overrides -> overrides.keySet().removeIf(name -> name.startsWith(sceneId + "/")));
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
