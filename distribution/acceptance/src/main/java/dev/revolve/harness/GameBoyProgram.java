package dev.revolve.harness;

import java.util.stream.IntStream;

/**
 * A cartridge with a battery. It fills the screen with a pattern and plays a tone. Right scrolls by a pixel in each frame,
 * which only the machine's state holds. A adds one to a count in the battery's RAM, which a black tile in the second row shows.
 */
public final class GameBoyProgram {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 144;
    public static final int HERTZ = 512;

    /** In the battery's RAM, just before the count. */
    public static final String MARK = "RVGB";

    private static final int START = 0x150;
    private static final int JOYPAD = 0x00;
    private static final int CONTROL = 0x40;
    private static final int SCROLL = 0x43;
    private static final int LINE = 0x44;
    private static final int PALETTE = 0x47;
    private static final int BATTERY = 0xA000;
    private static final int COUNT = BATTERY + MARK.length();
    private static final int TILES = 0x8000;
    private static final int MAP = 0x9800;

    private static final int JR = 0x18;
    private static final int JR_NZ = 0x20;
    private static final int JR_Z = 0x28;
    private static final int CP = 0xFE;
    private static final int AND = 0xE6;
    private static final int LD_A = 0x3E;
    private static final int LD_HL = 0x21;
    private static final int READ = 0xFA;
    private static final int WRITE = 0xEA;
    private static final int READ_PORT = 0xF0;
    private static final int WRITE_PORT = 0xE0;
    private static final int INC_A = 0x3C;

    private final byte[] rom = new byte[0x8000];
    private int at = START;

    private GameBoyProgram() {}

    /** A restless one scrolls by itself, so that no two frames in a row are equal. */
    public static byte[] assemble(boolean restless) {
        GameBoyProgram program = new GameBoyProgram();
        program.setUp();
        program.play(restless);
        program.writeHeader();
        return program.rom;
    }

    /** What a pixel shows, from 0 for white to 3 for black. */
    public static int shadeAt(int x, int y, int scroll, int count) {
        int column = (x + scroll) % 256;
        return y / 8 == 1 && column / 8 == count ? 3 : patternAt(column % 8, y % 8);
    }

    private static int patternAt(int x, int y) {
        return (x * x + 3 * y + x * y / 2) % 4;
    }

    private void setUp() {
        emit(0xF3); // di
        awaitLine(HEIGHT);
        setPort(CONTROL, 0);
        for (int y = 0; y < 8; y++) {
            for (int plane = 0; plane < 2; plane++) {
                int bits = 0;
                for (int x = 0; x < 8; x++) {
                    bits = bits << 1 | (patternAt(x, y) >> plane & 1);
                }
                store(TILES + 2 * y + plane, bits);
                store(TILES + 16 + 2 * y + plane, 0xFF);
            }
        }
        emitWide(LD_HL, MAP);
        int fill = at;
        emit(0xAF, 0x22, 0x7C, CP, (MAP + 0x400) >> 8); // xor a; ld (hl+),a; ld a,h
        jumpBack(JR_NZ, fill);

        store(0, 0x0A); // Turns the battery's RAM on.
        emitWide(READ, BATTERY);
        emit(CP, MARK.charAt(0));
        skip(JR_Z, () -> {
            for (int i = 0; i <= MARK.length(); i++) {
                store(BATTERY + i, i < MARK.length() ? MARK.charAt(i) : 0);
            }
        });

        int period = 2048 - 131_072 / HERTZ;
        int[] sound = {
            0x26, 0x80, 0x24, 0x77, 0x25, 0x22, 0x16, 0x80, 0x17, 0xF0, 0x18, period & 0xFF, 0x19, 0x80 | period >> 8
        };
        for (int i = 0; i < sound.length; i += 2) {
            setPort(sound[i], sound[i + 1]);
        }
        setPort(PALETTE, 0xE4);
        setPort(SCROLL, 0);
        setPort(CONTROL, 0x91);
        emit(0x06, 1); // ld b,1: b is 0 while A is held.
    }

    private void play(boolean restless) {
        int frame = at;
        awaitLine(HEIGHT - 1);
        awaitLine(HEIGHT);
        Runnable scroll = () -> emit(READ_PORT, SCROLL, INC_A, WRITE_PORT, SCROLL);
        if (restless) {
            scroll.run();
        }
        readFirstButton(0x20);
        skip(JR_NZ, scroll);

        showCount(0);
        readFirstButton(0x10);
        emit(0x4F, 0x2F, 0xA0, 0x41); // ld c,a; cpl; and b; ld b,c
        skip(JR_Z, () -> {
            emitWide(READ, COUNT);
            emit(INC_A);
            emitWide(WRITE, COUNT);
        });
        showCount(1);
        jumpBack(JR, frame);
    }

    private void showCount(int tile) {
        emitWide(READ, COUNT);
        emit(AND, 31, 0xC6, 32, 0x6F, 0x26, MAP >> 8, 0x36, tile); // add a,32; ld l,a; ld h,n; ld (hl),n
    }

    /** Leaves 0 if it is held: Right in the row 0x20, or A in the row 0x10. */
    private void readFirstButton(int row) {
        setPort(JOYPAD, row);
        emit(READ_PORT, JOYPAD, READ_PORT, JOYPAD, AND, 1);
    }

    private void awaitLine(int line) {
        int loop = at;
        emit(READ_PORT, LINE, CP, line);
        jumpBack(JR_NZ, loop);
    }

    private void writeHeader() {
        at = 0x100;
        emit(0);
        emitWide(0xC3, START); // jp
        emit(0xCE, 0xED, 0x66, 0x66); // What emulators know a cartridge by.
        at = 0x134;
        emit("PATTERN".chars().toArray());
        at = 0x147;
        emit(3, 0, 2); // A mapper with a battery, 32 KiB of ROM and 8 KiB of RAM.
        rom[0x14D] = (byte) IntStream.range(0x134, 0x14D).map(i -> -rom[i] - 1).sum();
    }

    private void setPort(int port, int value) {
        emit(LD_A, value, WRITE_PORT, port);
    }

    private void store(int address, int value) {
        emit(LD_A, value);
        emitWide(WRITE, address);
    }

    private void jumpBack(int jump, int target) {
        emit(jump, target - at - 2);
    }

    private void skip(int jump, Runnable body) {
        emit(jump, 0);
        int from = at;
        body.run();
        rom[from - 1] = (byte) (at - from);
    }

    private void emitWide(int operation, int word) {
        emit(operation, word & 0xFF, word >> 8);
    }

    private void emit(int... bytes) {
        for (int each : bytes) {
            rom[at++] = (byte) each;
        }
    }
}
