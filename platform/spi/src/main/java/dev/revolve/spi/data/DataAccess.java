package dev.revolve.spi.data;

import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.Saves;
import org.osgi.annotation.versioning.ProviderType;

/** The player's data, as one writer has it. */
@ProviderType
public interface DataAccess {
    Saves saves();

    Options options();

    Settings settings(SettingsKind kind);
}
