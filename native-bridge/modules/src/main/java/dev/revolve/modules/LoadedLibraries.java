package dev.revolve.modules;

import dev.revolve.launcher.spi.Hashes;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.modules.guest.SharedLibrary;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Bundle;

/** What has been loaded into the platform's own process, so that no old code or static answers for a new build. */
final class LoadedLibraries {
    private static final String ISOLATE = "or remove " + NativeManifest.IN_PROCESS + " so that it runs isolated.";

    private final Faults faults;

    /** The hash of the build that owns each unique symbol or dependency name. */
    private final Map<String, String> owners;

    /** The bundle of each library that stayed mapped after its unload. */
    private final Map<Path, String> pinned;

    @SuppressWarnings("unchecked")
    LoadedLibraries(Launch launch, Faults faults) {
        this.faults = faults;
        owners = (Map<String, String>) launch.keepsakes().computeIfAbsent("symbols", _ -> new ConcurrentHashMap<>());
        pinned = (Map<Path, String>) launch.keepsakes().computeIfAbsent("pinned", _ -> new ConcurrentHashMap<>());
    }

    /** Throws if the loader would bind any part of these libraries to another build. */
    synchronized void admit(StagedLibraries libraries) {
        Map<String, String> claims = new HashMap<>();
        libraries.takeContents().forEach((file, content) -> {
            String build = Hashes.of(content);
            String name = String.valueOf(file.getFileName());
            for (String symbol : UniqueSymbols.of(content)) {
                if (!owners.getOrDefault(symbol, build).equals(build)) {
                    throw new SceneFailure(
                            "an earlier build stays mapped in this process, and its static " + symbol
                                    + " would answer for the new " + name,
                            "Restart the game; to avoid this, compile with -fno-gnu-unique, as revolve_add_module does, "
                                    + ISOLATE);
                }
                claims.put(symbol, build);
            }
            if (!file.equals(libraries.module())) {
                if (SharedLibrary.isLoaded(Path.of(name)) && !build.equals(owners.get(name))) {
                    throw new SceneFailure(
                            "another build of " + name + " is mapped in this process, and would answer for the new one",
                            "Leave the scene before you deploy, link " + name + " statically, " + ISOLATE);
                }
                claims.put(name, build);
            }
        });
        owners.putAll(claims);
    }

    /** Reports those that the unload left mapped, once for each bundle. */
    void checkUnloaded(Bundle bundle, StagedLibraries libraries) {
        String bundleName = Fault.nameOf(bundle);
        boolean known = pinned.containsValue(bundleName);
        Path module = libraries.module();
        if (SharedLibrary.isLoaded(module)) {
            pinned.put(module, bundleName);
            if (!known) {
                faults.report(new FaultException(Fault.of(
                        bundle,
                        "its library " + module.getFileName() + " stays mapped after its scene has ended",
                        "Compile with -fno-gnu-unique and end its threads in cleanup, " + ISOLATE)));
            }
        }
    }

    List<Leak> leaks() {
        return pinned.entrySet().stream()
                .map(each -> new Leak("library", each.getValue(), each.getKey().getFileName() + " stays mapped"))
                .toList();
    }
}
