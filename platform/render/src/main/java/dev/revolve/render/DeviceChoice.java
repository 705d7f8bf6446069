package dev.revolve.render;

import dev.revolve.api.graphics.ContextListener;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.backend.Backend;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.window.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a device open on one of the back ends that are installed, and tells of its loss and return. Main thread. */
final class DeviceChoice {
    private final Window window;
    private final Consumer<Device> onOpen;
    private final Map<Backend, String> backends = new LinkedHashMap<>();
    private final List<ContextListener> listeners = new CopyOnWriteArrayList<>();
    private final List<Fault> refusals = new ArrayList<>();
    private @Nullable Backend chosen;
    private @Nullable Device device;

    DeviceChoice(Window window, Consumer<Device> onOpen) {
        this.window = window;
        this.onOpen = onOpen;
    }

    void add(Backend backend, String bundleName) {
        backends.put(backend, bundleName);
        openAny();
    }

    void remove(Backend backend) {
        backends.remove(backend);
        if (backend.equals(chosen)) {
            close();
            openAny();
        }
    }

    void close() {
        if (device != null) {
            listeners.forEach(ContextListener::lost);
            device.close();
        }
        device = null;
        chosen = null;
    }

    private void openAny() {
        refusals.clear();
        for (Map.Entry<Backend, String> candidate : backends.entrySet()) {
            if (device == null) {
                open(candidate.getKey(), candidate.getValue());
            }
        }
    }

    private void open(Backend backend, String bundleName) {
        try {
            Device opened = backend.open(window);
            device = opened;
            chosen = backend;
            onOpen.accept(opened);
            listeners.forEach(ContextListener::restored);
        } catch (DeviceException e) {
            refusals.add(Fault.of(
                    bundleName,
                    "there is no usable graphics driver for " + backend.api() + " (" + e.getMessage() + ")",
                    DeviceException.REMEDY));
        }
    }

    /** Why there is no device, or nothing if there is one. */
    Optional<Fault> problem() {
        if (device != null) {
            return Optional.empty();
        }
        return Optional.of(
                refusals.isEmpty()
                        ? Fault.of("dev.revolve.render", "no graphics back end is running", "Start dev.revolve.opengl.")
                        : refusals.getFirst());
    }

    @Nullable
    Device device() {
        return device;
    }

    String api() {
        return chosen == null ? "none" : chosen.api();
    }

    /** On any thread. */
    Registration listen(ContextListener listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
