package dev.revolve.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.OptionsPage;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Dictionary;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Observer;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.cm.ConfigurationEvent;
import org.osgi.service.cm.SynchronousConfigurationListener;
import org.osgi.service.metatype.MetaTypeInformation;
import org.osgi.service.metatype.MetaTypeProvider;
import org.osgi.service.metatype.MetaTypeService;

/** The options: what Metatype describes, with the values that Configuration Admin keeps. */
final class ConfiguredOptions implements OptionStore, SynchronousConfigurationListener {
    /** A configuration for whichever bundle asks for it. */
    private static final String ANY_LOCATION = "?";

    private final BundleContext context;
    private final SynchronousBundleListener forget = _ -> forget();
    private final AllServiceListener forgetProvided = _ -> forget();
    private final Map<String, Values> values = new ConcurrentHashMap<>();
    private final ConfigurationChanges changes;
    private final ServiceRegistration<?> listening;
    private volatile @Nullable Described described;

    private record Described(Map<String, DescribedPage> byPid, List<OptionsPage> pages) {}

    ConfiguredOptions(BundleContext context) throws InvalidSyntaxException {
        this.context = context;
        changes = new ConfigurationChanges(this::admin);
        listening = context.registerService(SynchronousConfigurationListener.class, this, null);
        context.addBundleListener(forget);
        context.addServiceListener(forgetProvided, "(objectClass=" + MetaTypeProvider.class.getName() + ")");
    }

    void close() {
        listening.unregister();
        context.removeBundleListener(forget);
        context.removeServiceListener(forgetProvided);
    }

    private void forget() {
        described = null;
        values.clear();
    }

    @Override
    public void configurationEvent(ConfigurationEvent event) {
        values.remove(event.getPid());
        changes.follow(event.getPid());
    }

    /** Those bundles start after the first frame, unless a scene needs them sooner. */
    private <T> T service(Class<T> type, String bundleName) {
        try {
            for (Bundle bundle : context.getBundles()) {
                if (bundleName.equals(bundle.getSymbolicName()) && bundle.getState() != Bundle.ACTIVE) {
                    bundle.start(Bundle.START_TRANSIENT);
                }
            }
            return context.getService(context.getServiceReference(type));
        } catch (BundleException e) {
            throw new IllegalStateException("options need " + bundleName + ", which does not start", e);
        }
    }

    private Described described() {
        Described known = described;
        if (known == null) {
            MetaTypeService types = service(MetaTypeService.class, "org.apache.felix.metatype");
            Map<String, DescribedPage> byPid = new HashMap<>();
            // Of two versions that stand side by side, the later counts.
            for (Bundle bundle : Arrays.stream(context.getBundles()).sorted().toList()) {
                if (bundle.getState() == Bundle.ACTIVE && !Fault.nameOf(bundle).startsWith("org.apache.")) {
                    MetaTypeInformation information = types.getMetaTypeInformation(bundle);
                    for (String pid : information == null ? new String[0] : information.getPids()) {
                        Optional.ofNullable(requireNonNull(information)
                                        .getObjectClassDefinition(
                                                pid, Locale.getDefault().toString()))
                                .ifPresent(definition -> byPid.put(pid, DescribedPage.of(pid, definition)));
                    }
                }
            }
            known = new Described(
                    byPid,
                    byPid.values().stream()
                            .map(DescribedPage::page)
                            .sorted(Comparator.comparing(OptionsPage::title))
                            .toList());
            described = known;
        }
        return known;
    }

    private ConfigurationAdmin admin() {
        return service(ConfigurationAdmin.class, "org.apache.felix.configadmin");
    }

    private org.osgi.service.cm.Configuration configuration(String pid) throws IOException {
        return admin().getConfiguration(pid, ANY_LOCATION);
    }

    @Override
    public Set<String> pidsInUse() {
        return Set.copyOf(values.keySet());
    }

    @Override
    public void observe(Observer observer) {
        changes.observe(observer);
    }

    @Override
    public @Nullable String get(String name) {
        return changes.get(name);
    }

    @Override
    public void set(String name, @Nullable String value) {
        changes.set(name, value);
    }

    @Override
    public void check(String pid, String name, String value) {
        Object _ = typed(pid, name, value);
    }

    private Object typed(String pid, String name, String value) {
        DescribedPage page = described().byPid.get(pid);
        if (page == null) {
            throw new IllegalArgumentException("no bundle describes the options " + pid);
        }
        return page.typed(name, value);
    }

    @Override
    public List<OptionsPage> pages() {
        return described().pages;
    }

    @Override
    public Values values(String pid) {
        Values known = values.get(pid);
        return known != null ? known : readAndKeep(pid);
    }

    private Values read(String pid) {
        DescribedPage page = described().byPid.get(pid);
        Map<String, String> all = new HashMap<>(page == null ? Map.of() : page.defaults());
        try {
            Dictionary<String, Object> stored = configuration(pid).getProperties();
            if (stored != null) {
                FrameworkUtil.asMap(stored).forEach((name, value) -> all.put(name, value.toString()));
            }
        } catch (IOException e) {
            throw UserException.cannot("read the options " + pid, e);
        }
        return new Values(all);
    }

    /** A change that comes meanwhile waits for the entry, and then removes it. */
    private Values readAndKeep(String pid) {
        // It may start a bundle, which clears the values.
        Described _ = described();
        return values.computeIfAbsent(pid, this::read);
    }

    @Override
    public void set(String pid, String name, String value) {
        Object typed = typed(pid, name, value);
        try {
            var configuration = configuration(pid);
            Dictionary<String, Object> stored =
                    requireNonNullElse(configuration.getProperties(), FrameworkUtil.asDictionary(new HashMap<>()));
            stored.put(name, typed);
            configuration.updateIfDifferent(stored);
        } catch (IOException e) {
            throw UserException.cannot("write the options " + pid, e);
        }
    }
}
