package dev.revolve.spi.guest;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * The names by which an ELF or PE library is linked to others: its own, and those that it needs. A Mach-O library shows
 * none, since a change to it would break its signature.
 */
public record Linkage(Optional<Name> own, List<Name> needed) {
    private static final int ELF_MAGIC = 0x464C457F;
    private static final short DOS_MAGIC = 0x5A4D;
    private static final int ELF_LOAD = 1;
    private static final int ELF_DYNAMIC = 2;
    private static final long ELF_NEEDED = 1;
    private static final long ELF_STRINGS = 5;
    private static final long ELF_SONAME = 14;

    /** A name, and where it stands in the file. */
    public record Name(String text, int offset) {}

    /** A part of the file, and its address in memory. */
    private record Span(long address, long size, long offset) {}

    public static Linkage of(byte[] library) {
        ByteBuffer file = ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN);
        if (file.getInt(0) == ELF_MAGIC) {
            return elf(file);
        }
        return new Linkage(Optional.empty(), file.getShort(0) == DOS_MAGIC ? peImports(file) : List.of());
    }

    private static Linkage elf(ByteBuffer file) {
        List<Span> spans = new ArrayList<>();
        Map<Long, List<Long>> tags = new HashMap<>();
        for (int i = 0; i < file.getChar(56); i++) {
            int header = (int) file.getLong(32) + i * file.getChar(54);
            Span span = new Span(file.getLong(header + 16), file.getLong(header + 32), file.getLong(header + 8));
            if (file.getInt(header) == ELF_LOAD) {
                spans.add(span);
            } else if (file.getInt(header) == ELF_DYNAMIC) {
                for (int at = (int) span.offset(); file.getLong(at) != 0; at += 16) {
                    tags.computeIfAbsent(file.getLong(at), _ -> new ArrayList<>())
                            .add(file.getLong(at + 8));
                }
            }
        }
        LongFunction<Stream<Name>> names = tag -> tags.getOrDefault(tag, List.of()).stream()
                .map(index -> nameAt(
                        file, spans, tags.getOrDefault(ELF_STRINGS, List.of(0L)).getFirst() + index));
        return new Linkage(
                names.apply(ELF_SONAME).findFirst(), names.apply(ELF_NEEDED).toList());
    }

    private static List<Name> peImports(ByteBuffer file) {
        int header = file.getInt(0x3C);
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < file.getChar(header + 6); i++) {
            int section = header + 24 + file.getChar(header + 20) + i * 40;
            spans.add(new Span(file.getInt(section + 12), file.getInt(section + 16), file.getInt(section + 20)));
        }
        List<Name> imports = new ArrayList<>();
        int directory = file.getInt(header + 24 + 120);
        if (directory != 0) {
            for (int entry = offsetOf(spans, directory); file.getInt(entry + 12) != 0; entry += 20) {
                imports.add(nameAt(file, spans, file.getInt(entry + 12)));
            }
        }
        return imports;
    }

    private static Name nameAt(ByteBuffer file, List<Span> spans, long address) {
        int offset = offsetOf(spans, address);
        return new Name(MemorySegment.ofBuffer(file).getString(offset), offset);
    }

    private static int offsetOf(List<Span> spans, long address) {
        return spans.stream()
                .filter(span -> address >= span.address() && address < span.address() + span.size())
                .map(span -> (int) (span.offset() + address - span.address()))
                .findFirst()
                .orElseThrow(() -> new IndexOutOfBoundsException("an address is in no part of the file"));
    }
}
