package dev.revolve.modules.host;

import static dev.revolve.modules.host.SceneHost.choice;

import dev.revolve.api.display.DisplaySettings;
import dev.revolve.api.display.GraphicsDevice;
import dev.revolve.api.display.Monitor;
import dev.revolve.api.display.VideoMode;
import dev.revolve.api.display.WindowMode;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.modules.guest.HostTable;
import dev.revolve.modules.guest.Structs;
import java.util.List;

/** Devices, monitors and the display's settings. */
record DisplayHost(SceneContext scope) implements HostTable.Display {
    @Override
    public Structs.DisplaySettings settings() {
        DisplaySettings now = scope.display().settings();
        return new Structs.DisplaySettings(
                now.api(),
                now.device(),
                now.monitor(),
                now.mode().ordinal(),
                describe(now.video()),
                now.colorDepth(),
                now.samples(),
                now.vsync() ? 1 : 0);
    }

    @Override
    public void apply(Structs.DisplaySettings given) {
        Structs.VideoMode video = given.video();
        scope.display()
                .apply(new DisplaySettings(
                        given.api(),
                        given.device(),
                        given.monitor(),
                        choice(WindowMode.class, given.mode()),
                        new VideoMode(video.width(), video.height(), video.refreshRate()),
                        given.colorDepth(),
                        given.samples(),
                        given.vsync() != 0));
    }

    @Override
    public void save() {
        scope.display().save();
    }

    @Override
    public int deviceCount() {
        return scope.display().devices().size();
    }

    @Override
    public Structs.Device deviceAt(int index) {
        GraphicsDevice device = choice(scope.display().devices(), index, "device");
        return new Structs.Device(device.api(), device.name(), bitsOf(device.colorDepths()), bitsOf(device.samples()));
    }

    private static long bitsOf(List<Integer> numbers) {
        return numbers.stream()
                .filter(number -> number < Long.SIZE)
                .mapToLong(number -> 1L << number)
                .sum();
    }

    @Override
    public int monitorCount() {
        return scope.display().monitors().size();
    }

    @Override
    public Structs.Monitor monitorAt(int index) {
        Monitor monitor = choice(scope.display().monitors(), index, "monitor");
        return new Structs.Monitor(
                monitor.name(), describe(monitor.desktop()), monitor.modes().size());
    }

    @Override
    public Structs.VideoMode modeAt(int monitor, int index) {
        return describe(
                choice(choice(scope.display().monitors(), monitor, "monitor").modes(), index, "video mode"));
    }

    private static Structs.VideoMode describe(VideoMode mode) {
        return new Structs.VideoMode(mode.width(), mode.height(), mode.refreshRate());
    }
}
