package dev.revolve.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An X server with a window manager, whose frame buffer can be read at any moment. */
public final class XServer implements AutoCloseable {
    public static final int WIDTH = 1280;
    public static final int HEIGHT = 720;

    private final List<Process> processes = new ArrayList<>();
    private final String display;
    private final ByteBuffer screen;
    private final int firstPixel;

    public XServer(Path folder) {
        Process server = start(
                Map.of(),
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                WIDTH + "x" + HEIGHT + "x24",
                "-fbdir",
                Unchecked.get(() -> Files.createDirectories(folder)),
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor");
        display = ":" + Unchecked.get(() -> server.inputReader(UTF_8).readLine());
        start(environment(), "openbox", "--sm-disable");
        Unchecked.await(
                "the window manager runs",
                () -> run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK").output().contains("window id"));
        screen = Unchecked.get(() -> {
            try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
                return file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            }
        });
        // An XWD file: a header, a colour table, and the pixels.
        firstPixel = screen.getInt(0) + 12 * screen.getInt(76);
        screen.order(ByteOrder.LITTLE_ENDIAN);
        xdotool("mousemove", 1, 1);
    }

    private Process start(Map<String, String> environment, Object... command) {
        Process process = Unchecked.get(() -> Run.builder(environment, command)
                .redirectErrorStream(false)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
        processes.addFirst(process);
        return process;
    }

    public Map<String, String> environment() {
        return Map.of("DISPLAY", display);
    }

    public Run run(Object... command) {
        return Run.of(Path.of("."), environment(), command);
    }

    public String xdotool(Object... arguments) {
        return run(Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments)).toArray())
                .ok()
                .strip();
    }

    /** The id of the game's window, once it has the keyboard. */
    public long awaitWindow() {
        Unchecked.await(
                "the game has the focus",
                () -> run("xdotool", "getwindowfocus", "getwindowname")
                        .output()
                        .strip()
                        .equals("Revolve"));
        return Long.parseLong(xdotool("getwindowfocus"));
    }

    public int pixel(int x, int y) {
        return screen.getInt(firstPixel + 4 * (y * WIDTH + x)) & 0xFFFFFF;
    }

    public void awaitPixel(int x, int y, int color) {
        Unchecked.await("the screen shows " + Integer.toHexString(color), () -> pixel(x, y) == color);
    }

    public Shot shot() {
        int[] pixels = new int[WIDTH * HEIGHT];
        screen.slice(firstPixel, 4 * pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, WIDTH, HEIGHT, pixels, 0, WIDTH);
        return new Shot(image);
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.destroy();
            process.onExit().join();
        }
    }
}
