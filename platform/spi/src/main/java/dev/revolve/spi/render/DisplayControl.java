package dev.revolve.spi.render;

import dev.revolve.api.display.Display;
import dev.revolve.api.display.DisplayException;
import dev.revolve.launcher.spi.DisplayRequest;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/** The display as the shell speaks to it. Each call throws {@link DisplayException} if it changes nothing. */
@ProviderType
public interface DisplayControl extends Display {
    /** Makes the changes, and keeps them for the next start. */
    void change(DisplayRequest request);

    /** Destroys the device and makes it again, as after a loss. */
    void reset();

    /** Why APIs whose back ends are installed don't work, by API. */
    Map<String, String> refusals();
}
