package dev.revolve.spi.render;

import dev.revolve.api.graphics.Assets;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.launcher.spi.Registration;
import org.osgi.annotation.versioning.ProviderType;

/** The assets of one owner, with the numbers that a draw list knows them by. */
@ProviderType
public interface Resources extends Assets, Registration {
    int slotOf(Image image);

    int handleOf(Font font);

    /** The system memory that its textures take. */
    long bytes();
}
