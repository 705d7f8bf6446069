package dev.revolve.launcher.spi;

/** Thrown in place of ending the process, when a module asks for that. Status 0 means that the player is leaving. */
public final class ExitRequest extends Error {
    private final int status;

    /** @param call what the module called, such as "System.exit" */
    public ExitRequest(String call, int status) {
        super(call + "(" + status + ")");
        this.status = status;
    }

    public int status() {
        return status;
    }
}
