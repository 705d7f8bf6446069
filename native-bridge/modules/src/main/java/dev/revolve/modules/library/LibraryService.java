package dev.revolve.modules.library;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.library.Libraries;
import dev.revolve.api.library.LibraryException;
import dev.revolve.api.library.NativeLibrary;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.support.LibraryHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.framework.Bundle;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** One bundle's view of the library service: its search, and the handles that it has open. */
@Component(scope = ServiceScope.BUNDLE)
public final class LibraryService implements Libraries {
    private final Bundle bundle;
    private final Faults faults;
    private final CrashMarks marks;
    private final LoadCounts counts;
    private final PackedLibraries packed;
    private final CopyOnWriteArrayList<Path> searchPaths = new CopyOnWriteArrayList<>();
    private final ReleaseStack handles = new ReleaseStack();
    private volatile boolean debug;

    @Activate
    public LibraryService(
            ComponentContext context,
            @Reference Launch launch,
            @Reference FelixAccess felix,
            @Reference Faults faults,
            @Reference CrashMarks marks) {
        this.faults = faults;
        this.marks = marks;
        bundle = context.getUsingBundle();
        counts = new LoadCounts(launch);
        packed = new PackedLibraries(bundle, felix.nativeLibrariesOf(bundle), launch, faults);
        debug = launch.settings().deadlineScale() == 0;
    }

    @Deactivate
    void close() {
        handles.releaseAll();
        packed.close();
    }

    @Override
    public NativeLibrary load(String name) {
        return load(name, FileNames.of(name, OptionalInt.empty(), debug, OperatingSystem.current()));
    }

    @Override
    public NativeLibrary load(String name, int majorVersion) {
        return load(name, FileNames.of(name, OptionalInt.of(majorVersion), debug, OperatingSystem.current()));
    }

    private NativeLibrary load(String name, List<String> fileNames) {
        handles.requireOpen("the library service of " + Fault.nameOf(bundle));
        LibraryLoad load = new LibraryLoad(bundle, marks.mark(bundle, "its library " + name), counts, faults);
        try {
            search(load, name, fileNames);
            load.announce();
        } catch (RuntimeException e) {
            load.unmap();
            throw e;
        }
        return handles.add(new LibraryHandle(load, handles, true));
    }

    private void search(LibraryLoad load, String name, List<String> fileNames) {
        List<String> tried = new ArrayList<>();
        for (String fileName : fileNames) {
            if (packed.has(fileName)) {
                packed.open(fileName, load);
                return;
            }
            tried.add(fileName + " in the Bundle-NativeCode of " + Fault.nameOf(bundle) + ", which has " + packed);
        }
        for (Path folder : searchPaths) {
            for (String fileName : fileNames) {
                Path file = folder.resolve(fileName);
                if (Files.isRegularFile(file)) {
                    requireLoadable(file);
                    load.map(file, fileName);
                    return;
                }
                tried.add(file.toString());
            }
        }
        for (String fileName : fileNames) {
            try {
                load.map(Path.of(fileName), fileName);
                return;
            } catch (LibraryException e) {
                String refusal = String.valueOf(requireNonNull(e.getCause()).getMessage());
                tried.add(fileName + " by the system's loader" + refusal.replaceFirst("^.*?: |^", ": "));
            }
        }
        throw new LibraryException("there is no library '" + name + "'. These places were tried:\n  "
                + String.join("\n  ", tried)
                + "\nPack it into the bundle with 'revolve pack', or add its folder to the search paths");
    }

    private static void requireLoadable(Path file) {
        try {
            LibraryHeader.checkLoadable(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new LibraryException("the library " + file + " can't be read. Check its owner and mode", e);
        } catch (LibraryHeader.BadLibraryException e) {
            throw new LibraryException("the library " + file + " " + e.getMessage() + ". Replace it", e);
        }
    }

    @Override
    public void addSearchPath(Path folder) {
        searchPaths.addIfAbsent(folder.toAbsolutePath().normalize());
    }

    @Override
    public List<Path> searchPaths() {
        return List.copyOf(searchPaths);
    }

    @Override
    public void preferDebugBuilds(boolean prefer) {
        debug = prefer;
    }
}
