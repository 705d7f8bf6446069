package dev.revolve.modules;

import dev.revolve.modules.guest.CallFailure;
import dev.revolve.modules.guest.Handler;
import dev.revolve.modules.guest.Message;
import dev.revolve.modules.guest.Wire;
import dev.revolve.spi.stage.SceneFailure;
import java.io.EOFException;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** A guest in a child JVM. Whatever its module does, the worst is a report of how the child ended. */
final class ChildConnection implements Connection {

    private final Process process;
    private final Wire wire;
    private final Handler host;
    private final ChildOutput output;
    private final Path bufferFolder;
    private final Duration dyingTime;
    private boolean lost;

    ChildConnection(Process process, Handler host, ChildOutput output, Path bufferFolder, Duration dyingTime) {
        this.dyingTime = dyingTime;
        this.process = process;
        this.host = host;
        this.output = output;
        this.bufferFolder = bufferFolder;
        wire = new Wire(process.getInputStream(), process.getOutputStream());
    }

    @Override
    public Message call(Message request, String label) {
        try {
            if (lost) {
                throw new EOFException();
            }
            return wire.call(request, host);
        } catch (CallFailure e) {
            throw new SceneFailure(e.problem(), e.remedy());
        } catch (IOException e) {
            lost = true;
            boolean ended = !(e instanceof StreamCorruptedException) && awaitEnd();
            kill(process.toHandle());
            String how = ended ? output.explainEnd(process.exitValue()) : "it wrote garbage to its pipe, or closed it";
            throw new SceneFailure(
                    "its native code crashed in " + label + ": " + how,
                    "Mend it and deploy it again; the log in the home has its output.");
        }
    }

    private boolean awaitEnd() {
        try {
            return process.waitFor(dyingTime);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Also what the module started, which would keep the pipes open. */
    static void kill(ProcessHandle child) {
        if (child.isAlive()) {
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly();
        }
    }

    @Override
    public SharedBuffer share(long size) {
        return new SharedBuffer(size, bufferFolder);
    }

    @Override
    public Optional<ProcessHandle> process() {
        return Optional.of(process.toHandle());
    }

    @Override
    public void close() {
        kill(process.toHandle());
        awaitEnd();
        output.awaitEnd();
        // This closes the pipes.
        process.destroyForcibly();
    }
}
