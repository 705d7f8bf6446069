package dev.revolve.ui;

import dev.revolve.api.arena.Session;
import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.ui.Theme;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.support.Throwables;
import dev.revolve.spi.ui.UiKit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The widget kit, as a service. Of the themes on offer, the latest with the highest ranking is used. */
@Component(immediate = true)
public final class Kit implements UiKit {
    private static final Comparator<ServiceReference<Theme>> BEST_LAST =
            Comparator.<ServiceReference<Theme>>comparingInt(
                            theme -> theme.getProperty(Constants.SERVICE_RANKING) instanceof Integer rank ? rank : 0)
                    .thenComparingLong(theme -> (Long) theme.getProperty(Constants.SERVICE_ID));

    private final Faults faults;
    private final Map<ServiceReference<Theme>, Palette> themes = new HashMap<>();
    private volatile Palette palette = Palette.DEFAULT;

    @Activate
    public Kit(@Reference Faults faults) {
        this.faults = faults;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addTheme(Theme theme, ServiceReference<Theme> reference) {
        try {
            change(reference, Palette.of(theme));
        } catch (RuntimeException | LinkageError e) {
            report(Fault.nameOf(reference.getBundle()), "its theme threw " + Throwables.summarize(e));
        }
    }

    void removeTheme(ServiceReference<Theme> reference) {
        change(reference, null);
    }

    private synchronized void change(ServiceReference<Theme> reference, @Nullable Palette values) {
        themes.compute(reference, (_, _) -> values);
        palette = themes.entrySet().stream()
                .max(Map.Entry.comparingByKey(BEST_LAST))
                .map(Map.Entry::getValue)
                .orElse(Palette.DEFAULT);
    }

    Palette palette() {
        return palette;
    }

    /** A theme with a bad file must not end every scene that has widgets, so it is put aside. */
    synchronized void refuse(Palette broken, AssetException why) {
        for (ServiceReference<Theme> reference : List.copyOf(themes.keySet())) {
            if (broken.equals(themes.get(reference))) {
                change(reference, null);
                report(Fault.nameOf(reference.getBundle()), "its theme " + why.getMessage());
            }
        }
    }

    private void report(String bundleName, String cause) {
        faults.report(
                new FaultException(Fault.of(bundleName, cause, "The theme is left out. Mend it and deploy it again.")));
    }

    @Override
    public Session open(Host host) {
        return new UiSession(this, host);
    }
}
