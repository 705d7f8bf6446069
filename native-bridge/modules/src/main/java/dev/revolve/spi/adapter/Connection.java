package dev.revolve.spi.adapter;

import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.guest.Message;
import dev.revolve.spi.stage.SceneFailure;
import java.util.Optional;

/** The host's way to a guest, wherever that runs. Closing it ends the guest, after the calling thread has ended. */
public interface Connection extends Registration {
    /**
     * Returns the reply, which is valid until the next call.
     *
     * @param label what the call is, for the report of a crash
     * @throws SceneFailure if the guest failed or is gone
     * @throws ExitRequest if its process has ended with status 0
     */
    Message call(Message request, String label);

    /** Memory for both sides. It outlives the connection. */
    SharedBuffer share(long size);

    /** Ends the processes that the calling thread has started for an in-process library. A child's end with the child. */
    default void endStartedProcesses() {}

    /** The guest's process, if it has its own. */
    Optional<ProcessHandle> process();

    /** Ends the guest's process, if it has its own, so that a call that is stuck fails. On any thread. */
    default void abort() {}
}
