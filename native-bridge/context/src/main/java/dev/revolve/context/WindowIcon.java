package dev.revolve.context;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.window.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives the window the game's icon. It waits for the decoder, which the window itself must not. */
@Component(service = {})
public final class WindowIcon {
    @Activate
    public WindowIcon(
            @Reference Launch launch,
            @Reference MainThread mainThread,
            @Reference Window window,
            @Reference Media media)
            throws IOException {
        Path file = launch.installation().brand().icon();
        if (file != null) {
            Pixels icon = media.decodeImage(Files.readAllBytes(file));
            mainThread.execute(() -> ((SdlWindow) window).setIcon(icon));
        }
    }
}
