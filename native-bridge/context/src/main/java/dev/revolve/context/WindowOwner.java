package dev.revolve.context;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.window.HardwareSurvey;
import dev.revolve.spi.window.Window;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Opens the window when this bundle starts, and offers it as a service until the bundle stops. */
@Component(service = {})
public final class WindowOwner {
    private static final long IDLE_POLL_NANOS = Duration.ofMillis(20).toNanos();

    private final Deque<Runnable> undo = new ArrayDeque<>();

    @Activate
    public WindowOwner(BundleContext context, @Reference Launch launch, @Reference MainThread mainThread) {
        SdlWindow window;
        try {
            if (launch.settings().role() == PlaySettings.Role.SURVEY) {
                context.registerService(
                        HardwareSurvey.class, new HardwareSurvey(mainThread.call(SdlSurvey::take)), null);
            }
            window = mainThread.call(() -> new SdlWindow(
                    launch.settings(),
                    launch.installation().brand().name(),
                    () -> launch.exit(0),
                    fallBack -> System.err.println("revolve: " + fallBack.getMessage())));
        } catch (FaultException | LinkageError e) {
            System.err.println("revolve: " + UserException.describe(e));
            launch.exit(1);
            return;
        }
        undo.push(() -> mainThread.run(window::close));
        // The window answers the system even while no frame loop runs.
        undo.push(mainThread.drive(() -> {
            window.poll(_ -> {});
            LockSupport.parkNanos(IDLE_POLL_NANOS);
        })::close);
        undo.push(context.registerService(Window.class, window, null)::unregister);
    }

    @Deactivate
    void close() {
        undo.forEach(Runnable::run);
    }
}
