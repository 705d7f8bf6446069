package dev.revolve.storage;

import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.OptionsPage;
import dev.revolve.spi.data.PlayerData;
import java.util.List;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** The {@link Options} service. What a bundle sets through it is taken back if its version is. */
@Component(scope = ServiceScope.BUNDLE)
public final class BundleOptions implements Options {
    private final Options options;

    @Activate
    public BundleOptions(ComponentContext component, @Reference PlayerData data) {
        options = data.accessFor(component.getUsingBundle()).options();
    }

    @Override
    public List<OptionsPage> pages() {
        return options.pages();
    }

    @Override
    public Values values(String pid) {
        return options.values(pid);
    }

    @Override
    public void set(String pid, String name, String value) {
        options.set(pid, name, value);
    }
}
