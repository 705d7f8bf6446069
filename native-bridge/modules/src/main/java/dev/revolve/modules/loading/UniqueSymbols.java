package dev.revolve.modules.loading;

import dev.revolve.launcher.spi.OperatingSystem;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Finds an ELF library's GNU unique symbols: C++ statics that the loader binds to the first library that had them. */
final class UniqueSymbols {
    private static final int DYNAMIC_SYMBOLS = 11;
    private static final int SYMBOL_BYTES = 24;
    private static final int GNU_UNIQUE = 10;

    private UniqueSymbols() {}

    static List<String> of(byte[] library) {
        List<String> names = new ArrayList<>();
        if (OperatingSystem.current() != OperatingSystem.LINUX) {
            return names;
        }
        ByteBuffer elf = ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN);
        int sections = (int) elf.getLong(40);
        int sectionBytes = elf.getChar(58);
        for (int i = 0; i < elf.getChar(60); i++) {
            int section = sections + i * sectionBytes;
            if (elf.getInt(section + 4) == DYNAMIC_SYMBOLS) {
                int strings = (int) elf.getLong(sections + elf.getInt(section + 40) * sectionBytes + 24);
                int first = (int) elf.getLong(section + 24);
                for (int symbol = first; symbol < first + elf.getLong(section + 32); symbol += SYMBOL_BYTES) {
                    if ((elf.get(symbol + 4) >> 4 & 0xF) == GNU_UNIQUE && elf.getChar(symbol + 6) != 0) {
                        names.add(MemorySegment.ofArray(library).getString(strings + (long) elf.getInt(symbol)));
                    }
                }
            }
        }
        return names;
    }
}
