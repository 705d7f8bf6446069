package dev.revolve.scenes.host;

import dev.revolve.api.display.Display;
import dev.revolve.api.display.DisplaySettings;
import dev.revolve.api.display.GraphicsDevice;
import dev.revolve.api.display.Monitor;
import dev.revolve.spi.data.DataSession;
import dev.revolve.spi.data.SettingsKind;
import dev.revolve.spi.stage.Scope;
import java.util.List;

/** The display as one scene has it: a version that has not proved itself changes nothing yet. */
record SceneDisplay(Display display, Scope scope, DataSession data) implements Display {
    @Override
    public List<GraphicsDevice> devices() {
        return display.devices();
    }

    @Override
    public List<Monitor> monitors() {
        return display.monitors();
    }

    @Override
    public DisplaySettings settings() {
        return display.settings();
    }

    @Override
    public void apply(DisplaySettings settings) {
        scope.whenLive(() -> display.apply(settings));
    }

    @Override
    public void save() {
        scope.whenLive(() -> data.rewrite(SettingsKind.DISPLAY, display::save));
    }
}
