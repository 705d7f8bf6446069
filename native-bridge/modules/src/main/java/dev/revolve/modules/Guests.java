package dev.revolve.modules;

import dev.revolve.api.scene.SceneContext;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.modules.guest.GuestKind;
import dev.revolve.modules.guest.Handler;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.nativecode.NativeManifest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.osgi.framework.Bundle;

/** Gives a bundle's library a guest: in a child, or in this process if the bundle asks for that. */
final class Guests implements Registration {
    private final FelixAccess felix;
    private final Faults faults;
    private final CrashMarks marks;
    private final Path folder;
    private final boolean debugging;
    private final Children children;
    private final LoadedLibraries loaded;

    /** A guest, and the library that it is to load. */
    record Started(Connection connection, Path library) {}

    Guests(Bundle own, Launch launch, FelixAccess felix, Faults faults, CrashMarks marks) {
        this.felix = felix;
        this.faults = faults;
        this.marks = marks;
        debugging = launch.settings().deadlineScale() == 0;
        folder = launch.settings().home().resolve("cache/native");
        children = new Children(GuestKind.SCENE, felix.fileOf(own), launch.installation());
        loaded = new LoadedLibraries(launch, faults);
    }

    static boolean wantsInProcess(Bundle bundle) {
        return Boolean.parseBoolean(Objects.toString(bundle.getHeaders("").get(NativeManifest.IN_PROCESS))
                .strip());
    }

    /** The scope comes to own all that this takes. */
    Started start(Bundle bundle, boolean inProcess, Handler host, SceneContext scope) {
        StagedLibraries libraries = scope.own(new StagedLibraries(bundle, felix.nativeLibrariesOf(bundle), folder));
        if (inProcess) {
            loaded.admit(libraries);
            scope.<Registration>own(() -> loaded.checkUnloaded(bundle, libraries));
            CrashMarks.Mark mark = marks.mark(
                    bundle, "its in-process library " + libraries.module().getFileName());
            return new Started(scope.own(new InProcessConnection(GuestKind.SCENE, host, mark)), libraries.module());
        }
        libraries.takeContents();
        Process child = children.take();
        String name = Fault.nameOf(bundle);
        String whereabouts = libraries.module().getFileName() + " runs in process " + child.pid();
        if (debugging) {
            faults.announce(name + ": " + whereabouts + ".");
        } else {
            faults.log(name, whereabouts);
        }
        ChildOutput output = new ChildOutput(child, libraries.names(), line -> faults.log(name, line));
        return new Started(scope.own(new ChildConnection(child, host, output, folder)), libraries.module());
    }

    void prepareSpare(Duration delay) {
        children.prepare(delay);
    }

    List<Leak> leaks() {
        return loaded.leaks();
    }

    @Override
    public void close() {
        children.close();
    }
}
