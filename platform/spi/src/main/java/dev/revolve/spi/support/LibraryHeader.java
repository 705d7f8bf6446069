package dev.revolve.spi.support;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.spi.nativecode.NativeTarget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what an ELF, PE or Mach-O library was built for, and checks that the file is whole: the system's loader
 * answers a truncated one with SIGBUS.
 */
public final class LibraryHeader {
    private static final int ELF_MAGIC = 0x464C457F;
    private static final int PE_MAGIC = 0x00004550;
    private static final short DOS_MAGIC = 0x5A4D;
    private static final int MACH_O_MAGIC = 0xFEEDFACF;
    private static final int MACH_O_UNIVERSAL_MAGIC = 0xBEBAFECA;

    private final ByteBuffer file;

    private LibraryHeader(ByteBuffer file) {
        this.file = file.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A file that can't be loaded. The message completes "the library X ...". */
    public static final class BadLibraryException extends Exception {
        BadLibraryException(String problem) {
            super(problem);
        }
    }

    /** The targets that a library serves: one, or several for a universal Mach-O file. */
    public static List<NativeTarget> targetsOf(byte[] library) throws BadLibraryException {
        try {
            return new LibraryHeader(ByteBuffer.wrap(library)).targets();
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            throw new BadLibraryException("is truncated: its headers run past its " + library.length + " bytes");
        }
    }

    /** Checks that a library is whole and is for this machine. */
    public static void checkLoadable(byte[] library) throws BadLibraryException {
        List<NativeTarget> targets = targetsOf(library);
        if (!targets.contains(NativeTarget.current())) {
            throw new BadLibraryException("is built for the wrong architecture or system: it is for "
                    + targets.stream().map(NativeTarget::toString).collect(joining(" and "))
                    + ", and this machine needs " + NativeTarget.current());
        }
    }

    private List<NativeTarget> targets() throws BadLibraryException {
        return switch (file.getInt(0)) {
            case ELF_MAGIC -> List.of(elf());
            case MACH_O_MAGIC -> List.of(machO());
            case MACH_O_UNIVERSAL_MAGIC -> universal();
            default -> {
                if (file.getShort(0) != DOS_MAGIC) {
                    throw new BadLibraryException("is not a shared library: it is none of ELF, PE and 64-bit Mach-O");
                }
                yield List.of(pe());
            }
        };
    }

    private NativeTarget elf() throws BadLibraryException {
        require(file.get(4) == 2 && file.get(5) == 1, "is for a 32-bit or big-endian machine");
        require(u16(16) == 3, "is an object file or a program, not a shared library");
        int programHeaders = Math.toIntExact(file.getLong(32));
        for (int i = 0; i < u16(56); i++) {
            int header = programHeaders + i * u16(54);
            requireWithin(file.getLong(header + 8), file.getLong(header + 32));
        }
        requireWithin(file.getLong(40), (long) u16(58) * u16(60));
        return target(OperatingSystem.LINUX, u16(18), 62, 183);
    }

    private NativeTarget pe() throws BadLibraryException {
        int header = file.getInt(0x3C);
        require(file.getInt(header) == PE_MAGIC, "is a DOS program, not a DLL");
        require((u16(header + 22) & 0x2000) != 0, "is a program, not a DLL");
        int sections = header + 24 + u16(header + 20);
        for (int i = 0; i < u16(header + 6); i++) {
            requireWithin(u32(sections + i * 40 + 20), u32(sections + i * 40 + 16));
        }
        return target(OperatingSystem.WINDOWS, u16(header + 4), 0x8664, 0xAA64);
    }

    private NativeTarget machO() throws BadLibraryException {
        int type = file.getInt(12);
        require(type == 6 || type == 8, "is an object file or a program, not a shared library");
        int command = 32;
        for (long left = u32(16); left > 0; left--) {
            if (file.getInt(command) == 0x19) {
                requireWithin(file.getLong(command + 40), file.getLong(command + 48));
            }
            require(file.getInt(command + 4) >= 8, "has a damaged load command");
            command = Math.addExact(command, file.getInt(command + 4));
        }
        return target(OperatingSystem.MACOS, file.getInt(4), 0x01000007, 0x0100000C);
    }

    private List<NativeTarget> universal() throws BadLibraryException {
        ByteBuffer table = file.duplicate().order(ByteOrder.BIG_ENDIAN);
        require(table.getInt(4) > 0 && table.getInt(4) < 20, "is not a shared library");
        List<NativeTarget> targets = new ArrayList<>();
        for (int i = 0; i < table.getInt(4); i++) {
            int offset = table.getInt(16 + i * 20);
            int size = table.getInt(20 + i * 20);
            requireWithin(offset, size);
            LibraryHeader part = new LibraryHeader(file.slice(offset, size));
            require(part.file.getInt(0) == MACH_O_MAGIC, "has a part that is not for a 64-bit machine");
            targets.add(part.machO());
        }
        return targets;
    }

    private static NativeTarget target(OperatingSystem system, int machine, int x86Code, int armCode)
            throws BadLibraryException {
        require(
                machine == x86Code || machine == armCode,
                "is built for the wrong architecture: its machine type " + machine + " is neither x86-64 nor aarch64");
        return new NativeTarget(system, machine == x86Code ? NativeTarget.X86_64 : NativeTarget.AARCH64);
    }

    private void requireWithin(long offset, long size) throws BadLibraryException {
        long end = Math.addExact(offset, size);
        require(
                size == 0 || (offset >= 0 && size > 0 && end <= file.limit()),
                "is truncated: it has " + file.limit() + " bytes, and its headers call for at least " + end);
    }

    private static void require(boolean condition, String problem) throws BadLibraryException {
        if (!condition) {
            throw new BadLibraryException(problem);
        }
    }

    private int u16(int offset) {
        return Short.toUnsignedInt(file.getShort(offset));
    }

    private long u32(int offset) {
        return Integer.toUnsignedLong(file.getInt(offset));
    }
}
