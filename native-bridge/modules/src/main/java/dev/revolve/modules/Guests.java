package dev.revolve.modules;

import dev.revolve.api.scene.SceneContext;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.modules.guest.GuestKind;
import dev.revolve.modules.guest.Handler;
import dev.revolve.modules.guest.MemoryLimit;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;

/** Gives a bundle's library a guest: in a child, or in this process if the bundle asks for that. */
public final class Guests implements Registration {
    /** What a child's output goes on with when it has crashed. */
    public static final String CRASH_REPORT = "# A fatal error has been detected";

    private final GuestKind kind;
    private final FelixAccess felix;
    private final Faults faults;
    private final CrashMarks marks;
    private final Path folder;
    private final boolean debugging;
    private final Duration dyingTime;
    private final Children children;
    private final LoadedLibraries loaded;

    /** A guest, and the library that it is to load. */
    public record Started(Connection connection, Path library) {}

    Guests(Bundle own, Launch launch, FelixAccess felix, Faults faults, CrashMarks marks) {
        this(GuestKind.SCENE, own, launch, felix, faults, marks);
    }

    public Guests(GuestKind kind, Bundle own, Launch launch, FelixAccess felix, Faults faults, CrashMarks marks) {
        this.kind = kind;
        this.felix = felix;
        this.faults = faults;
        this.marks = marks;
        debugging = launch.settings().deadlineScale() == 0;
        dyingTime = Duration.ofMillis(
                Math.round(1000 * Math.max(1.0, launch.settings().deadlineScale())));
        folder = launch.settings().home().resolve("cache/native");
        children = new Children(kind, felix.fileOf(own), launch.installation());
        loaded = new LoadedLibraries(launch, faults);
    }

    public static boolean wantsInProcess(Bundle bundle) {
        return Boolean.parseBoolean(Objects.toString(bundle.getHeaders("").get(NativeManifest.IN_PROCESS))
                .strip());
    }

    /** The scope comes to own all that this takes. */
    Started start(Bundle bundle, boolean inProcess, Handler host, SceneContext scope) {
        String name = Fault.nameOf(bundle);
        return start(bundle, inProcess, host, scope::own, line -> faults.log(name, line));
    }

    /**
     * Starts a guest for the bundle's library.
     *
     * @param owner is given all that this takes, to close in reverse once the calling thread has ended
     * @param output takes what a child prints
     */
    public Started start(
            Bundle bundle, boolean inProcess, Handler host, Consumer<Registration> owner, Consumer<String> output) {
        StagedLibraries libraries = new StagedLibraries(bundle, felix.nativeLibrariesOf(bundle), folder);
        owner.accept(libraries);
        Connection connection;
        if (inProcess) {
            loaded.admit(libraries);
            owner.accept(() -> loaded.checkUnloaded(bundle, libraries, kind));
            connection = new InProcessConnection(
                    kind,
                    host,
                    marks.mark(
                            bundle,
                            "its in-process library " + libraries.module().getFileName()));
        } else {
            libraries.takeContents();
            long memoryLimit = memoryLimitOf(bundle);
            Process child = children.take();
            String name = Fault.nameOf(bundle);
            String whereabouts = libraries.module().getFileName() + " runs in process " + child.pid();
            if (debugging) {
                faults.announce(name + ": " + whereabouts + ".");
            } else {
                faults.log(name, whereabouts);
            }
            // Beside the libraries, which are deleted after the child has ended; Windows deletes no mapped file.
            connection = new ChildConnection(
                    child,
                    host,
                    new ChildOutput(child, libraries.names(), output, dyingTime),
                    libraries.folder(),
                    memoryLimit,
                    dyingTime);
        }
        owner.accept(connection);
        return new Started(connection, libraries.module());
    }

    private static long memoryLimitOf(Bundle bundle) {
        String declared = bundle.getHeaders("").get(NativeManifest.MEMORY_LIMIT);
        if (declared != null && !declared.strip().matches(NativeManifest.MEMORY_LIMIT_FORMAT)) {
            throw new SceneFailure(
                    "its " + NativeManifest.MEMORY_LIMIT + " can't be '" + declared + "'",
                    "Write a whole number from 100 up, like 4096.");
        }
        return declared == null ? MemoryLimit.UNDECLARED : Long.parseLong(declared.strip());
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
