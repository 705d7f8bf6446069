package dev.revolve.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.spi.Size;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.shell.RemoteShell;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/** One command or shell of a client, on a thread of its own. */
final class Visit implements Command {
    private final Desk desk;
    private final @Nullable String line;
    private InputStream in = InputStream.nullInputStream();
    private OutputStream out = OutputStream.nullOutputStream();
    private OutputStream err = OutputStream.nullOutputStream();
    private @Nullable ExitCallback exit;

    /** @param line null for a shell */
    Visit(Desk desk, @Nullable String line) {
        this.desk = desk;
        this.line = line;
    }

    @Override
    public void start(ChannelSession channel, Environment environment) {
        ServerSession session = channel.getServerSession();
        String type = environment.getEnv().get(Environment.ENV_TERM);
        RemoteShell.Screen screen = type == null
                ? null
                : new RemoteShell.Screen(
                        type.matches("[\\w.+-]+") ? type : "dumb",
                        () -> new Size(
                                number(environment, Environment.ENV_COLUMNS, 80),
                                number(environment, Environment.ENV_LINES, 24)));
        Desk.Caller caller = new Desk.Caller(
                session.getAttribute(SshService.KEY),
                session.getUsername() + "@"
                        + String.valueOf(session.getClientAddress()).replaceFirst(".*/", ""),
                in,
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                screen);
        Threads.start("revolve-ssh", () -> {
            boolean succeeded = false;
            try {
                succeeded = desk.serve(caller, line);
            } finally {
                requireNonNull(exit).onExit(succeeded ? 0 : 1);
            }
        });
    }

    private static int number(Environment environment, String name, int usual) {
        String text = environment.getEnv().getOrDefault(name, "");
        return text.matches("[1-9]\\d{0,3}") ? Integer.parseInt(text) : usual;
    }

    /** A read of the closed channel ends the thread. A deploy that has begun goes on to its end. */
    @Override
    public void destroy(ChannelSession channel) {}

    @Override
    public void setInputStream(InputStream stream) {
        in = stream;
    }

    @Override
    public void setOutputStream(OutputStream stream) {
        out = stream;
    }

    @Override
    public void setErrorStream(OutputStream stream) {
        err = stream;
    }

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }
}
