package dev.revolve.modules.child;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.guest.Wire;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Takes a child's standard input and output for the wire, and sends what its module prints to standard error. */
final class ProcessPipes {
    private static final int CHUNK = 1 << 16;
    private static final int LINE_BUFFERED = 1;

    private static final int SET_FLAGS = 2;
    private static final int CLOSE_ON_EXEC = 1;
    private static final String PREFIX = Natives.WINDOWS ? "_" : "";
    private static final FunctionDescriptor TRANSFER = FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS, JAVA_LONG);
    private static final MethodHandle READ = Natives.libc(PREFIX + "read", TRANSFER);
    private static final MethodHandle WRITE = Natives.libc(PREFIX + "write", TRANSFER);
    private static final MethodHandle EXIT = Natives.libc("_exit", FunctionDescriptor.ofVoid(JAVA_INT));

    private ProcessPipes() {}

    static Wire take() {
        MethodHandle dup = Natives.libc(PREFIX + "dup", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        int in = (int) Natives.call(dup, 0);
        int out = (int) Natives.call(dup, 1);
        if (Natives.WINDOWS) {
            WindowsChild.redirect(in, out);
        } else {
            FunctionDescriptor twoInts = FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT);
            MethodHandle dup2 = Natives.libc("dup2", twoInts);
            Natives.call(dup2, 2, 1);
            // Standard error can't be read, so a module that reads its input gets an error and none of our messages.
            Natives.call(dup2, 2, 0);
            // A program that the module starts must not hold the wire.
            MethodHandle control =
                    Natives.libc("fcntl", twoInts.appendArgumentLayouts(JAVA_INT), Linker.Option.firstVariadicArg(2));
            Natives.call(control, in, SET_FLAGS, CLOSE_ON_EXEC);
            Natives.call(control, out, SET_FLAGS, CLOSE_ON_EXEC);
            flushEachLine();
        }
        return new Wire(new BufferedInputStream(input(in), CHUNK), new BufferedOutputStream(output(out), CHUNK));
    }

    private static void flushEachLine() {
        MemorySegment stdout =
                Linker.nativeLinker().defaultLookup().findOrThrow(Natives.LINUX ? "stdout" : "__stdoutp");
        Natives.call(
                Natives.libc("setvbuf", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG)),
                stdout.reinterpret(ADDRESS.byteSize()).get(ADDRESS, 0),
                MemorySegment.NULL,
                LINE_BUFFERED,
                4096L);
    }

    /** Runs no exit handlers, which a damaged module could hang. */
    static void exit(int status) {
        try {
            EXIT.invokeExact(status);
        } catch (Throwable e) {
            throw Natives.unexpected(e);
        }
    }

    private static InputStream input(int descriptor) {
        MemorySegment buffer = Arena.global().allocate(CHUNK);
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = transfer(READ, descriptor, buffer, Math.min(length, CHUNK));
                MemorySegment.copy(buffer, JAVA_BYTE, 0, target, offset, count);
                return count == 0 ? -1 : count;
            }
        };
    }

    private static OutputStream output(int descriptor) {
        MemorySegment buffer = Arena.global().allocate(CHUNK);
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] source, int offset, int length) throws IOException {
                for (int done = 0; done < length; ) {
                    int count = Math.min(length - done, CHUNK);
                    MemorySegment.copy(source, offset + done, buffer, JAVA_BYTE, 0, count);
                    done += transfer(WRITE, descriptor, buffer, count);
                }
            }
        };
    }

    /** A module's signal handler can interrupt a transfer, so a failure is tried again before it is believed. */
    private static int transfer(MethodHandle function, int descriptor, MemorySegment buffer, int length)
            throws IOException {
        for (int tries = 0; tries < 1000; tries++) {
            int count;
            try {
                count = (int) function.invokeExact(descriptor, buffer, (long) length);
            } catch (Throwable e) {
                throw Natives.unexpected(e);
            }
            if (count >= 0) {
                return count;
            }
        }
        throw new IOException("the pipe is closed");
    }
}
