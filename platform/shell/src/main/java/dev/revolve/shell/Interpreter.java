package dev.revolve.shell;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.support.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import org.apache.felix.gogo.jline.Shell;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;

/** One Gogo session: runs a line, prints its result, and puts its failure into plain words. */
final class Interpreter implements AutoCloseable {
    private final CommandSession session;
    private final PrintStream out;

    Interpreter(CommandProcessor processor, PrintStream out, PrintStream err) {
        this.out = out;
        session = processor.createSession(InputStream.nullInputStream(), out, err);
        session.put(Shell.VAR_SCOPE, "rv:gogo:felix:*");
        session.put(Shell.VAR_PROCESSOR, processor);
    }

    /** For output that no terminal shows, so that commands such as grep print no colours. */
    static Interpreter plain(CommandProcessor processor, PrintStream out, PrintStream err) throws IOException {
        Interpreter interpreter = new Interpreter(processor, out, err);
        interpreter.session.put(
                Shell.VAR_TERMINAL,
                new org.jline.terminal.impl.DumbTerminal(
                        InputStream.nullInputStream(), OutputStream.nullOutputStream()));
        return interpreter;
    }

    CommandSession session() {
        return session;
    }

    /** Returns what went wrong, if anything did. */
    Optional<String> run(String line) {
        try {
            Object result = session.execute(line);
            String text = result == null
                    ? ""
                    : session.format(result, Converter.INSPECT).toString().stripTrailing();
            if (!text.isEmpty()) {
                out.println(text);
            }
            return Optional.empty();
        } catch (CommandNotFoundException e) {
            return Optional.of("There is no command '" + e.getCommand() + "'. 'help' lists them.");
        } catch (InterruptedException e) {
            return Optional.of("Interrupted.");
        } catch (Exception e) {
            return Optional.of(e instanceof UserException ? UserException.describe(e) : Throwables.summarize(e));
        } finally {
            out.flush();
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
