package dev.revolve.spi.fault;

import dev.revolve.launcher.spi.Registration;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/**
 * Notes on disk whose code runs in the platform's own process. If that code crashes or freezes the process, the next
 * start can name it.
 */
@ProviderType
public interface CrashMarks {
    /**
     * Marks a bundle as having native code loaded. {@code what} completes "the last run crashed inside ...", and should
     * name the library's file. A mark that is entered counts even if the process is killed, since it may have frozen.
     */
    Mark mark(Bundle bundle, String what);

    /**
     * As {@link #mark}, for calls into Java code. The process can be killed from outside at any moment, so these count only
     * if it crashed or exited on that thread. Both kinds are cheap, and never fail.
     */
    Mark markJava(Bundle bundle, String what);

    /** The bundles that the last run died in. They are returned once. */
    List<Culprit> takeCulprits();

    /** Where the C library can note that native code has called {@code exit}. Asking for it says that it will. */
    ExitNote exitNote();

    /**
     * Two places in the marks.
     *
     * @param called eight bytes, of which any is set when {@code exit} is called
     * @param status eight bytes, of which the first is cleared if the status is 0
     */
    record ExitNote(MemorySegment called, MemorySegment status) {}

    /** Entering and leaving cost one store each. */
    interface Mark extends Registration {
        void enter();

        void leave();
    }
}
