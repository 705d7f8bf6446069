package dev.revolve.scenes.lifecycle;

import dev.revolve.launcher.spi.Registration;
import java.time.Duration;
import java.util.concurrent.Future;

/** Threads, waiting and time, which are handed in so that a test can play any order of events. */
public interface Scheduler {
    /** A thread that runs tasks in the order in which they are posted. */
    interface Worker {
        /** It allocates nothing. */
        void post(Runnable task);

        /** Ends the thread after the tasks that are posted, and then runs one more on another thread. */
        void finish(Runnable afterwards);

        boolean isCurrent();

        StackTraceElement[] stack();

        /** Tries to get the thread out of content's code, until the result is closed. */
        Registration stop();
    }

    Worker newWorker(String name);

    /** A worker that also runs a task at that interval. It never makes up for beats that it has missed. */
    Worker newWorker(String name, Duration interval, Runnable beat);

    /** Rethrows a failure as it was thrown. */
    <T> T await(Future<T> future);

    /** Says whether it was done, well or badly, in time. */
    boolean await(Future<?> future, Duration patience);

    long nanoTime();
}
