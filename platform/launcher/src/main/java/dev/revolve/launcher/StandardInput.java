package dev.revolve.launcher;

import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.launcher.spi.ShellInput;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.stream.Stream;

/** Takes standard input away from everything but the shell. The start jar opens {@code java.io} for this. */
final class StandardInput {
    private StandardInput() {}

    static ShellInput take() {
        System.setIn(InputStream.nullInputStream());
        try {
            FileDescriptor own = new FileDescriptor();
            Integer moved = Integer.getInteger("revolve.input");
            if (moved != null) {
                field("fd").setInt(own, moved);
                return new ShellInput(own, moved, Boolean.getBoolean("revolve.terminal"));
            }
            boolean terminal = Stream.ofNullable(System.console()).anyMatch(Console::isTerminal);
            if (OperatingSystem.current() != OperatingSystem.WINDOWS) {
                return new ShellInput(FileDescriptor.in, 0, terminal);
            }
            // cmd can't move a handle. Java's streams and its child processes all take this one from here.
            Field handle = field("handle");
            handle.setLong(own, handle.getLong(FileDescriptor.in));
            handle.setLong(FileDescriptor.in, -1);
            return new ShellInput(own, 0, terminal);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field field(String name) throws NoSuchFieldException {
        Field field = FileDescriptor.class.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
