package dev.revolve.diagnostics.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.spi.fault.CrashMarks;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The layout of {@code running/marks}: a header, a slot for each mark, and a ring that says which bundle has loaded
 * which class. The file is mapped, so the system keeps it up to date however the process dies. All of its state is in
 * the buffer, which outlives this bundle.
 */
final class MarkFile {
    static final int SLOTS = 768;

    private static final int FORMAT = 0x52564D01;
    private static final int FORMAT_AT = 0;
    private static final int FLAGS_AT = 4;
    private static final int STARTED_AT = 8;
    private static final int EXIT_CALLED_AT = 16;
    private static final int EXIT_STATUS_AT = 24;
    private static final int NEXT_CLASS_AT = 32;
    private static final int BOOT_AT = 40;
    private static final int REPORT_AT = 128;
    private static final int HEADER_BYTES = 1024;

    private static final int THREAD_AT = 0;
    private static final int KIND_AT = 4;
    private static final int BUNDLE_AT = 8;
    private static final int TEXT_AT = 16;
    private static final int SLOT_BYTES = 320;

    private static final int CLASSES_AT = HEADER_BYTES + SLOTS * SLOT_BYTES;
    private static final int CLASSES = 16_384;
    static final int BYTES = CLASSES_AT + CLASSES * Long.BYTES;

    enum Kind {
        FREE,
        /** Around calls into a native library. */
        NATIVE,
        /** Around calls into Java code. */
        JAVA,
        /** The bundle has loaded classes. */
        CODE,
        /** It has loaded one that can end the process. */
        UNGUARDED_CODE,
        /** The run itself has found the culprit, and the text is the cause. */
        VERDICT
    }

    enum Flag {
        /** An {@code abort} or {@code exit} leaves a trace, so a death without one came from outside. */
        TRAPPED,
        /** The platform was ending the run itself. */
        ORDERLY
    }

    /** @param thread the {@link #tagOf tag} of the thread that is inside, or 0 */
    record Slot(Kind kind, int thread, long bundleId, String bundle, String what) {
        boolean entered() {
            return thread != 0;
        }
    }

    private final ByteBuffer bytes;

    MarkFile(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.nativeOrder());
    }

    /** The JVM's crash report knows a thread only by its name. */
    static int tagOf(String threadName) {
        return threadName.hashCode() | 1;
    }

    /** Fills in the header of a buffer of zeros. */
    void begin(long startedMillis, String boot, String crashReport) {
        bytes.putLong(STARTED_AT, startedMillis).put(EXIT_STATUS_AT, (byte) 1);
        putText(BOOT_AT, REPORT_AT, boot);
        putText(REPORT_AT, HEADER_BYTES, crashReport);
        bytes.putInt(FORMAT_AT, FORMAT);
    }

    boolean isValid() {
        return bytes.capacity() == BYTES && bytes.getInt(FORMAT_AT) == FORMAT;
    }

    long startedMillis() {
        return bytes.getLong(STARTED_AT);
    }

    String boot() {
        return text(BOOT_AT, REPORT_AT);
    }

    String crashReport() {
        return text(REPORT_AT, HEADER_BYTES);
    }

    synchronized void set(Flag flag) {
        bytes.putInt(FLAGS_AT, bytes.getInt(FLAGS_AT) | 1 << flag.ordinal());
    }

    boolean has(Flag flag) {
        return (bytes.getInt(FLAGS_AT) & 1 << flag.ordinal()) != 0;
    }

    CrashMarks.ExitNote exitNote() {
        MemorySegment all = MemorySegment.ofBuffer(bytes);
        return new CrashMarks.ExitNote(
                all.asSlice(EXIT_CALLED_AT, Long.BYTES), all.asSlice(EXIT_STATUS_AT, Long.BYTES));
    }

    boolean exitWasCalled() {
        return bytes.getLong(EXIT_CALLED_AT) != 0;
    }

    boolean exitStatusWasZero() {
        return bytes.get(EXIT_STATUS_AT) == 0;
    }

    /** Returns the slot's index, or -1 if none below {@code limit} is free. */
    synchronized int claim(Kind kind, long bundleId, String bundle, String what, int limit) {
        for (int slot = 0; slot < limit; slot++) {
            int at = offsetOf(slot);
            if (bytes.get(at + KIND_AT) == Kind.FREE.ordinal()) {
                bytes.putInt(at + THREAD_AT, 0).putLong(at + BUNDLE_AT, bundleId);
                putText(at + TEXT_AT, at + SLOT_BYTES, bundle + "\n" + what);
                setKind(slot, kind);
                return slot;
            }
        }
        return -1;
    }

    synchronized void setKind(int slot, Kind kind) {
        bytes.put(offsetOf(slot) + KIND_AT, (byte) kind.ordinal());
    }

    /** @param thread the tag of the thread that is inside, or 0 */
    void setThread(int slot, int thread) {
        bytes.putInt(offsetOf(slot) + THREAD_AT, thread);
    }

    List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        Kind[] kinds = Kind.values();
        for (int slot = 0; slot < SLOTS; slot++) {
            int at = offsetOf(slot);
            int kind = bytes.get(at + KIND_AT);
            if (kind > 0 && kind < kinds.length) {
                String[] lines = (text(at + TEXT_AT, at + SLOT_BYTES) + "\n").split("\n", 2);
                slots.add(new Slot(
                        kinds[kind],
                        bytes.getInt(at + THREAD_AT),
                        bytes.getLong(at + BUNDLE_AT),
                        lines[0],
                        lines[1].strip()));
            }
        }
        return slots;
    }

    synchronized void addClass(long bundleId, String className) {
        int next = bytes.getInt(NEXT_CLASS_AT);
        int at = CLASSES_AT + next * Long.BYTES;
        bytes.putInt(at, className.hashCode()).putInt(at + Integer.BYTES, (int) bundleId);
        bytes.putInt(NEXT_CLASS_AT, (next + 1) % CLASSES);
    }

    /** The ids of the bundles that have loaded a class of that name. */
    Set<Long> loadersOf(String className) {
        Set<Long> ids = new HashSet<>();
        for (int at = CLASSES_AT; at < BYTES; at += Long.BYTES) {
            if (bytes.getInt(at) == className.hashCode()) {
                ids.add((long) bytes.getInt(at + Integer.BYTES));
            }
        }
        return ids;
    }

    private static int offsetOf(int slot) {
        return HEADER_BYTES + slot * SLOT_BYTES;
    }

    private void putText(int from, int to, String text) {
        bytes.put(from, Arrays.copyOf(text.getBytes(UTF_8), to - from));
    }

    private String text(int from, int to) {
        byte[] text = new byte[to - from];
        bytes.get(from, text);
        String padded = new String(text, UTF_8) + '\0';
        return padded.substring(0, padded.indexOf('\0'));
    }
}
