package dev.revolve.modules.loading;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.support.Hashes;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.guest.GuestKind;
import dev.revolve.spi.guest.SharedLibrary;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Bundle;

/** What has been loaded into the platform's own process, so that no old code or static answers for a new build. */
public final class LoadedLibraries {
    private static final RetainedKey<Map<String, String>> OWNERS = RetainedKey.of(LoadedLibraries.class, "symbols");
    private static final RetainedKey<Map<Path, String>> PINNED = RetainedKey.of(LoadedLibraries.class, "pinned");
    private static final String ISOLATE = "or remove " + NativeManifest.IN_PROCESS + " so that it runs isolated.";

    private final Faults faults;

    /** The hash of the build that owns each unique symbol or dependency name. */
    private final Map<String, String> owners;

    /** The bundle of each library that stayed mapped after its unload. */
    private final Map<Path, String> pinned;

    public LoadedLibraries(Launch launch, Faults faults) {
        this.faults = faults;
        owners = launch.retained().get(OWNERS, ConcurrentHashMap::new);
        pinned = launch.retained().get(PINNED, ConcurrentHashMap::new);
    }

    /** Throws if the loader would bind any part of these libraries to another build. */
    public synchronized void admit(StagedLibraries libraries) {
        Map<Path, byte[]> contents = libraries.takeContents();
        Map<String, String> claims = claimStatics(contents, ", " + ISOLATE);
        contents.remove(libraries.module());
        contents.forEach((file, content) -> {
            String build = Hashes.of(content);
            String name = String.valueOf(file.getFileName());
            if (SharedLibrary.isLoaded(Path.of(name)) && !build.equals(owners.get(name))) {
                throw new SceneFailure(
                        "another build of " + name + " is mapped in this process, and would answer for the new one",
                        "Leave the scene before you deploy, link " + name + " statically, " + ISOLATE);
            }
            claims.put(name, build);
        });
        owners.putAll(claims);
    }

    /** Throws if a C++ static of another build would answer for one of these libraries. */
    public synchronized void admitStatics(Map<Path, byte[]> contents) {
        owners.putAll(claimStatics(contents, "."));
    }

    private Map<String, String> claimStatics(Map<Path, byte[]> contents, String otherRemedy) {
        Map<String, String> claims = new HashMap<>();
        contents.forEach((file, content) -> {
            String build = Hashes.of(content);
            for (String symbol : UniqueSymbols.of(content)) {
                if (!owners.getOrDefault(symbol, build).equals(build)) {
                    throw new SceneFailure(
                            "an earlier build stays mapped in this process, and its static " + symbol
                                    + " would answer for the new " + file.getFileName(),
                            "Restart the game; to avoid this, compile with -fno-gnu-unique, as revolve_add_module does"
                                    + otherRemedy);
                }
                claims.put(symbol, build);
            }
        });
        return claims;
    }

    /** Lists a library as a leak if its unload has left it mapped, and says whether it has. */
    public boolean noteIfMapped(Bundle bundle, Path library) {
        boolean mapped = SharedLibrary.isLoaded(library);
        if (mapped) {
            pinned.put(library, Fault.nameOf(bundle));
        }
        return mapped;
    }

    /** Reports those that the unload left mapped, once for each bundle. */
    public void checkUnloaded(Bundle bundle, StagedLibraries libraries, GuestKind kind) {
        boolean known = pinned.containsValue(Fault.nameOf(bundle));
        if (noteIfMapped(bundle, libraries.module()) && !known) {
            faults.report(new FaultException(Fault.of(
                    bundle,
                    "its library " + libraries.module().getFileName() + " stays mapped after its " + kind.noun()
                            + " has ended",
                    "Compile with -fno-gnu-unique and end its threads in cleanup, " + ISOLATE)));
        }
    }

    public List<Leak> leaks() {
        return pinned.entrySet().stream()
                .map(each -> new Leak("library", each.getValue(), each.getKey().getFileName() + " stays mapped"))
                .toList();
    }
}
