package dev.revolve.launcher.guard;

import dev.revolve.launcher.spi.ContentCode;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.osgi.framework.Bundle;

/**
 * Stands before {@code System.out} or {@code System.err}, and shows listeners what content prints. Gogo later puts its
 * own streams before these, so what a shell command prints follows its pipes and never comes here.
 */
final class ContentOutput extends OutputStream {
    private final PrintStream terminal;
    private final ContentBundles content;
    private final List<ContentCode.Listener> listeners;

    private ContentOutput(PrintStream terminal, ContentBundles content, List<ContentCode.Listener> listeners) {
        this.terminal = terminal;
        this.content = content;
        this.listeners = listeners;
    }

    static PrintStream before(PrintStream terminal, ContentBundles content, List<ContentCode.Listener> listeners) {
        return new PrintStream(new ContentOutput(terminal, content, listeners), false, terminal.charset()) {
            // A module's try-with-resources must not silence everybody else.

            @Override
            public void close() {}
        };
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Bundle bundle = content.caller().orElse(null);
        if (bundle == null || listeners.stream().allMatch(each -> each.printing(bundle, bytes, offset, length))) {
            terminal.write(bytes, offset, length);
            terminal.flush();
        }
    }
}
