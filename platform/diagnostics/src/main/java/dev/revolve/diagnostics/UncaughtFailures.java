package dev.revolve.diagnostics;

import dev.revolve.diagnostics.log.ModuleLog;
import dev.revolve.diagnostics.log.RateLimit;
import dev.revolve.launcher.spi.ContentCode;
import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.ThreadStopped;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.support.Throwables;
import java.util.Objects;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Reports what ends a thread, or the process, as a fault of the bundle whose code it came from. */
@Component(service = {})
public final class UncaughtFailures {
    private static final int BURST = 10;
    private static final double PER_SECOND = 0.1;
    private static final int MAX_CAUSES = 20;

    /** Those of the log, of events, of refreshes and of components. Nobody would start them again. */
    private static final String[] FRAMEWORK_THREADS = {"Felix", "SCR ", "CM "};

    private final Faults faults;
    private final ContentCode content;
    private final RateLimit limit;
    private final Registration listening;

    @Activate
    public UncaughtFailures(@Reference Faults faults, @Reference ContentCode content) {
        this.faults = faults;
        this.content = content;
        limit = new RateLimit(
                BURST,
                PER_SECOND,
                System::nanoTime,
                ModuleLog::afterAWhile,
                (bundle, count) -> faults.log(bundle, count + " more of its threads ended on an exception."));
        Thread.setDefaultUncaughtExceptionHandler(this::threadFailed);
        listening = content.listen(new ContentCode.Listener() {
            @Override
            public void exiting(Bundle bundle, int status) {
                String cause = "it called System.exit(" + status + ") by reflection, which ends the whole game";
                if (status == 0) {
                    faults.announce(Fault.nameOf(bundle) + ": " + cause + ".");
                } else {
                    faults.report(new FaultException(Fault.of(bundle, cause, "Return a Command instead.")));
                }
            }
        });
    }

    @Deactivate
    void close() {
        listening.close();
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    private void threadFailed(Thread thread, Throwable failure) {
        if (failure instanceof OutOfMemoryError && servesTheFramework(thread)) {
            // It has not ended yet, so it can take its work up again.
            Threads.outlastFullHeap(thread);
            return;
        }
        try {
            report(thread, failure);
        } catch (OutOfMemoryError e) {
            // The heap's watch tells of that.
        }
    }

    /** It must work with no memory at all. */
    private static boolean servesTheFramework(Thread thread) {
        for (String prefix : FRAMEWORK_THREADS) {
            if (thread.getName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private void report(Thread thread, Throwable failure) {
        if (Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .anyMatch(cause -> cause instanceof ExitRequest || cause instanceof ThreadStopped)) {
            return;
        }
        String bundle = content.ownerOf(thread, failure.getStackTrace())
                .or(() -> content.ownerOf(thread))
                .map(Fault::nameOf)
                .orElse("revolve");
        if (limit.admit(bundle, 1)) {
            String cause = "its thread '" + thread.getName() + "' threw " + Throwables.summarize(failure);
            faults.report(new FaultException(
                    Fault.of(bundle, cause, "That thread has ended; the log in the home has the stack trace."),
                    failure));
        }
    }
}
