package dev.revolve.scenes;

import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.OptionsPage;
import dev.revolve.spi.stage.Scope;
import java.util.List;

/** The options as one scene has them: a version that has not proved itself changes nothing yet. */
record SceneOptions(Options options, Scope scope) implements Options {
    @Override
    public List<OptionsPage> pages() {
        return options.pages();
    }

    @Override
    public Values values(String pid) {
        return options.values(pid);
    }

    @Override
    public void set(String pid, String name, String value) {
        scope.whenLive(() -> options.set(pid, name, value));
    }
}
