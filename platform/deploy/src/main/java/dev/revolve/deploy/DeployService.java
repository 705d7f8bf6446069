package dev.revolve.deploy;

import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.StartupTask;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.deploy.DeployedBundles;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.deploy.IncomingJar;
import dev.revolve.spi.deploy.KeptVersion;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.fault.LeakSource;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.Stage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.hooks.bundle.CollisionHook;
import org.osgi.framework.hooks.bundle.EventHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** The pipeline's face to the shell, the scene manager and the launcher. */
@Component(immediate = true)
public final class DeployService implements Deployer, Probation, StartupTask, LeakSource {
    private final Workshop shop;
    private final CrashMarks marks;
    private final Boot boot;
    private final Pipeline pipeline;
    private final OldLoaders loaders;
    private final Adopter adopter;
    private final FelixCommands felix;
    private final Deployments deployments;
    private final Trials trials;
    private final FolderScan folder;
    private final FolderWatcher watcher;
    private final List<ServiceRegistration<?>> hooks;

    @Activate
    public DeployService(
            BundleContext context,
            @Reference Launch launch,
            @Reference Faults faults,
            @Reference CrashMarks marks,
            @Reference FelixAccess access,
            @Reference ServiceComponentRuntime components)
            throws IOException {
        this.marks = marks;
        shop = new Workshop(context, launch, faults, access, components);
        boot = new Boot(shop);
        pipeline = new Pipeline(shop);
        loaders = new OldLoaders(launch);
        adopter = new Adopter(shop, pipeline, loaders::remember);
        felix = new FelixCommands(shop);
        deployments = new Deployments(shop, felix);
        trials = new Trials(shop, deployments);
        Hooks resolver = new Hooks(shop::isHidden);
        hooks = List.of(
                context.registerService(EventHook.class, adopter, null),
                context.registerService(CollisionHook.class, resolver, null),
                context.registerService(ResolverHookFactory.class, resolver, null));
        Path watched = launch.settings().home().resolve("deploy");
        folder = new FolderScan(shop, deployments, watched);
        watcher = new FolderWatcher(watched, folder::isDue, touched -> {
            launch.ready().join();
            if (!launch.exiting()) {
                pipeline.submit(() -> folder.scan(touched)).join();
            }
        });
    }

    @Deactivate
    void close() {
        watcher.close();
        hooks.forEach(ServiceRegistration::unregister);
        pipeline.close();
    }

    @Override
    public void beforeFirstScene(Runnable awaitWindow, Runnable startRest) {
        // The list is saved by the next job, so that the first frame does not wait for that.
        shop.lock.lock();
        try {
            boot.run(
                    marks.takeCulprits().stream()
                            .map(dev.revolve.spi.fault.Culprit::fault)
                            .toList(),
                    awaitWindow,
                    startRest);
        } finally {
            shop.lock.unlock();
        }
        boolean folderCanWait =
                boot.restWaits() || (shop.launch.settings().scene() == null && folder.size() > Boot.FEW);
        if (boot.updatedPlatform() || (!folderCanWait && folder.isDue())) {
            awaitWindow.run();
            afterFirstScene();
        }
    }

    @Override
    public void awaitFirstScene() {
        shop.withService(Stage.class, Stage::settle);
    }

    @Override
    public void afterFirstScene() {
        pipeline.submit(() -> {
                    boot.finish();
                    folder.scan(Set.of());
                })
                .join();
    }

    /** Runs a command's job after whatever Felix did by itself, and returns when the effect is on the screen. */
    private <T> T command(Supplier<T> job) {
        try {
            return pipeline.call(() -> {
                adopter.catchUp();
                return job.get();
            });
        } finally {
            shop.withService(Stage.class, Stage::settle);
        }
    }

    private void command(Runnable job) {
        command(() -> {
            job.run();
            return true;
        });
    }

    @Override
    public Outcome deploy(List<Path> files) {
        return deploy(
                files.stream()
                        .map(file -> new IncomingJar(file, file.toUri(), false))
                        .toList(),
                _ -> {});
    }

    @Override
    public Outcome deploy(List<IncomingJar> parcels, Consumer<String> guard) {
        return command(() -> {
            List<Store.Staged> jars = new ArrayList<>();
            Set<String> withdrawn = new HashSet<>();
            for (IncomingJar parcel : parcels) {
                Store.Staged jar = shop.stage(parcel.file().toUri(), parcel.source());
                guard.accept(jar.name());
                jars.add(jar);
                if (parcel.goingBack()) {
                    withdrawn.add(jar.name());
                }
            }
            return new Outcome(
                    deployments.deploy(jars, withdrawn),
                    jars.stream().map(Store.Staged::name).toList());
        });
    }

    @Override
    public DeployedBundles holdings() {
        Inventory inventory = shop.inventory();
        Map<String, List<KeptVersion>> content = new TreeMap<>();
        Set<String> platform = new HashSet<>();
        for (Deployed deployed : inventory.bundles()) {
            if (deployed.platform()) {
                platform.add(deployed.name());
            } else {
                content.put(deployed.name(), versionsOf(deployed));
            }
        }
        return new DeployedBundles(content, platform, Set.copyOf(inventory.held()), Set.copyOf(inventory.failed()));
    }

    @Override
    public void hold(String name, boolean held) {
        command(() -> shop.ledger.set(shop.inventory().withHeld(List.of(name), held)));
    }

    @Override
    public void markFailed(List<String> hashes) {
        command(() -> shop.ledger.set(shop.inventory().withFailed(hashes, true)));
    }

    /** What a person takes back, a repository must not bring again. */
    private String holding(List<String> names, String summary) {
        shop.ledger.set(shop.inventory().withHeld(names, true));
        return summary;
    }

    @Override
    public Map<String, Duration> lastTimings() {
        return shop.stopwatch.last();
    }

    @Override
    public String undeploy(String name) {
        return command(() -> holding(List.of(name), deployments.undeploy(deployments.named(name))));
    }

    @Override
    public String rollback(List<String> names) {
        return command(() -> holding(
                names,
                deployments.rollBack(
                        names.stream().distinct().map(deployments::named).toList())));
    }

    @Override
    public List<KeptVersion> versions(String name) {
        return versionsOf(command(() -> deployments.named(name)));
    }

    private List<KeptVersion> versionsOf(Deployed deployed) {
        return deployed.builds().stream()
                .map(build -> new KeptVersion(
                        build.serial(),
                        build.version(),
                        Store.labelOf(URI.create(build.source())),
                        Instant.ofEpochMilli(build.deployedAt()),
                        build.equals(deployed.current()),
                        build.isShipped() ? "shipped" : build.proven() ? "good" : "on probation",
                        build.sha256(),
                        shop.store.fileOf(build)))
                .toList();
    }

    @Override
    public Bundle install(String location) {
        return command(() -> felix.install(location));
    }

    @Override
    public String start(Bundle bundle) {
        return command(() -> felix.start(bundle));
    }

    @Override
    public void stop(Bundle bundle) {
        command(() -> felix.stop(bundle));
    }

    @Override
    public String update(Bundle bundle, @Nullable String location) {
        return command(() -> felix.update(bundle, location));
    }

    @Override
    public void uninstall(Bundle bundle) {
        command(() -> felix.uninstall(bundle));
    }

    @Override
    public void refresh(List<Bundle> bundles) {
        command(() -> felix.refresh(bundles));
    }

    @Override
    public void settle() {
        Threads.await(pipeline.submit(() -> {}));
    }

    @Override
    public boolean covers(Bundle bundle) {
        return trials.suspect(bundle).isPresent();
    }

    @Override
    public void passed(Bundle bundle) {
        pipeline.execute(() -> trials.pass(bundle));
    }

    @Override
    public CompletableFuture<?> rollBack(Bundle bundle, FaultException failure) {
        return pipeline.submit(() -> {
            boot.finish();
            trials.rollBack(bundle, failure);
        });
    }

    @Override
    public List<Leak> leaks() {
        return loaders.leaks(shop.lifecycle::isQuarantined);
    }
}
