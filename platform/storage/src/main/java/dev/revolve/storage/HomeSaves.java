package dev.revolve.storage;

import dev.revolve.api.storage.Saves;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.SaveStore;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The saves in the home's {@code saves/}. */
@Component
public final class HomeSaves implements SaveStore {
    private final Path root;
    private final Faults faults;
    private final Map<String, SaveFolder> folders = new ConcurrentHashMap<>();

    @Activate
    public HomeSaves(@Reference Launch launch, @Reference Faults faults) {
        root = launch.settings().home().resolve("saves");
        this.faults = faults;
    }

    @Override
    public Saves open(Bundle owner, Consumer<Runnable> whenLive) {
        String name = Fault.nameOf(owner);
        return new OwnedSaves(() -> folders.computeIfAbsent(name, _ -> new SaveFolder(root, name, faults)), whenLive);
    }
}
