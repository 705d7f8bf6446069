package dev.revolve.bots;

import dev.revolve.api.arena.Bot;
import dev.revolve.api.arena.BotId;
import dev.revolve.api.arena.Bots;
import dev.revolve.api.arena.Entrant;
import dev.revolve.bots.guest.BotGuestKind;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.spi.adapter.GuestLauncher;
import dev.revolve.spi.adapter.Guests;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.util.tracker.BundleTracker;
import org.osgi.util.tracker.ServiceTracker;

/** Knows the installed bots. Nothing here runs, and no bot is touched, until somebody asks for the service. */
@Component
public final class BotRegistry implements Bots {
    private static final String ID_PROPERTY = BotId.PREFIX_ + "bot.id";

    private final Launch launch;
    private final Faults faults;
    private final Guests guests;
    private final ServiceTracker<Bot, RegisteredBot> javaBots;
    private final BundleTracker<RegisteredBot> nativeBots;

    /** Oldest first, which is the one that has an id while two versions stand side by side. */
    private final List<RegisteredBot> entries = new ArrayList<>();

    private volatile List<Entrant> listed = List.of();

    @Activate
    public BotRegistry(
            BundleContext context,
            @Reference Launch launch,
            @Reference Faults faults,
            @Reference GuestLauncher launcher) {
        this.launch = launch;
        this.faults = faults;
        guests = launcher.open(new BotGuestKind());
        javaBots = new ServiceTracker<>(context, Bot.class, null) {
            @Override
            public RegisteredBot addingService(ServiceReference<Bot> reference) {
                Bundle bundle = reference.getBundle();
                String id = Objects.toString(reference.getProperty(ID_PROPERTY), Fault.nameOf(bundle));
                return add(id, bundle, new JavaBot(() -> context.getService(reference)));
            }

            @Override
            public void removedService(ServiceReference<Bot> reference, RegisteredBot entry) {
                withdraw(entry);
            }
        };
        nativeBots = new BundleTracker<>(context, Bundle.ACTIVE, null) {
            @Override
            public @Nullable RegisteredBot addingBundle(Bundle bundle, @Nullable BundleEvent event) {
                return NativeBot.idOf(bundle)
                        .map(id -> add(id, bundle, new NativeBot(bundle, guests, faults)))
                        .orElse(null);
            }

            @Override
            public void removedBundle(Bundle bundle, @Nullable BundleEvent event, RegisteredBot entry) {
                withdraw(entry);
            }
        };
        javaBots.open();
        nativeBots.open();
    }

    @Deactivate
    void close() {
        javaBots.close();
        nativeBots.close();
        guests.close();
    }

    private synchronized RegisteredBot add(String id, Bundle bundle, BotAdapter adapter) {
        RegisteredBot entry = new RegisteredBot(id, Fault.nameOf(bundle), adapter, launch.settings(), faults);
        entries.stream()
                .filter(owner -> owner.id().equals(id) && !owner.bundleName().equals(entry.bundleName()))
                .findFirst()
                .ifPresent(owner -> faults.report(new FaultException(Fault.of(
                        bundle,
                        "its bot id '" + id + "' already belongs to " + owner.bundleName(),
                        "Give the bot another id, or undeploy " + owner.bundleName() + "."))));
        entries.add(entry);
        publish();
        return entry;
    }

    private synchronized void withdraw(RegisteredBot entry) {
        entries.remove(entry);
        publish();
    }

    private void publish() {
        Map<String, Entrant> byId = new TreeMap<>();
        entries.forEach(entry -> byId.putIfAbsent(entry.id(), entry));
        listed = List.copyOf(byId.values());
    }

    @Override
    public List<Entrant> all() {
        return listed;
    }

    @Override
    public Duration deadline(Duration usual) {
        return launch.settings().deadline(usual);
    }
}
