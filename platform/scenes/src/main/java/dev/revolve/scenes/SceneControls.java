package dev.revolve.scenes;

import dev.revolve.api.input.Binding;
import dev.revolve.api.input.Control;
import dev.revolve.api.input.Controls;
import dev.revolve.spi.stage.Scope;
import java.util.List;

/** The controls as one scene has them: a version that has not proved itself changes nothing yet. */
record SceneControls(Controls controls, Scope scope) implements Controls {
    @Override
    public List<Binding> bindings() {
        return controls.bindings();
    }

    @Override
    public void rebind(String sceneId, String action, List<Control> bound) {
        List<Control> copy = List.copyOf(bound);
        scope.whenLive(() -> controls.rebind(sceneId, action, copy));
    }

    @Override
    public void resetBindings(String sceneId) {
        scope.whenLive(() -> controls.resetBindings(sceneId));
    }

    @Override
    public String padName(int pad) {
        return controls.padName(pad);
    }

    @Override
    public void rumble(int pad, float slow, float fast, float seconds) {
        scope.whenLive(() -> controls.rumble(pad, slow, fast, seconds));
    }

    @Override
    public String clipboard() {
        return controls.clipboard();
    }

    @Override
    public void setClipboard(String text) {
        scope.whenLive(() -> controls.setClipboard(text));
    }
}
