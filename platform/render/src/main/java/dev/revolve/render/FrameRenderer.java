package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.ContextListener;
import dev.revolve.api.graphics.Layer;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.render.assets.OwnedResources;
import dev.revolve.render.assets.ResourceScope;
import dev.revolve.render.drawlist.CanvasRecorder;
import dev.revolve.render.drawlist.CheckedDrawList;
import dev.revolve.render.drawlist.Fingerprint;
import dev.revolve.render.drawlist.TripleBuffer;
import dev.revolve.render.plan.PlanBuilder;
import dev.revolve.render.resource.Decoders;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.spi.backend.Backend;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.FramePlan;
import dev.revolve.spi.backend.ShaderLibrary;
import dev.revolve.spi.deploy.PlatformUpdate;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.fault.LeakSource;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.ModelReader;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.DirectSurface;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.RenderStatus;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The renderer service. */
@Component(immediate = true)
public final class FrameRenderer implements Renderer, LeakSource {
    /** A device that is lost again and again without showing a frame is given up. */
    private static final int LOSSES_IN_A_ROW = 3;

    private final MainThread mainThread;
    private final Window window;
    private final Faults faults;
    private final Decoders decoders;
    private final ResourceRegistry registry;
    private final PlanBuilder plans;
    final DeviceSelector devices;
    private final Set<OwnedResources> scopes = ConcurrentHashMap.newKeySet();
    private final List<OverlayLayer> layers = new ArrayList<>();
    private final List<Consumer<Fault>> lossListeners = new CopyOnWriteArrayList<>();
    private final List<CheckedDrawList> drawLists = new ArrayList<>();
    private final Consumer<AssetException> refusals;
    private final boolean unwatched;
    private long shownFingerprint;
    private boolean stale;
    private int drawCalls;
    private int losses;

    @Activate
    public FrameRenderer(
            BundleContext context,
            @Reference Launch launch,
            @Reference MainThread mainThread,
            @Reference Window window,
            @Reference Media media,
            @Reference ShaderLibrary shaders,
            @Reference Faults faults) {
        this.mainThread = mainThread;
        this.window = window;
        this.faults = faults;
        unwatched = launch.settings().headless() && launch.settings().maxFps() == null;
        decoders = new Decoders(media, () -> modelReader(context));
        registry = new ResourceRegistry(media, shaders);
        plans = new PlanBuilder(registry);
        refusals = refusal -> report(
                "the device refused a resource, which is not drawn: " + refusal.getMessage(),
                "Use a smaller or simpler one.");
        BundleContext system = context.getBundle(Constants.SYSTEM_BUNDLE_ID).getBundleContext();
        devices = new DeviceSelector(
                launch, window, faults, () -> system.getServiceReference(PlatformUpdate.class) != null, device -> {
                    registry.moveTo(device);
                    stale = true;
                });
    }

    private static ModelReader modelReader(BundleContext context) {
        ServiceReference<ModelReader> reference = context.getServiceReference(ModelReader.class);
        ModelReader reader = reference == null ? null : context.getService(reference);
        if (reader == null) {
            throw new AssetException("the bundle dev.revolve.models, which reads models, is not running");
        }
        return reader;
    }

    @Deactivate
    void close() {

        mainThread.run(devices::close);
        registry.fonts.close();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addBackend(Backend backend, ServiceReference<Backend> reference) {
        String bundleName = Fault.nameOf(reference.getBundle());
        mainThread.execute(() -> devices.add(backend, bundleName));
    }

    void removeBackend(Backend backend) {
        mainThread.run(() -> devices.remove(backend));
    }

    @Override
    public void requireDevice() {
        mainThread.call(devices::problem).ifPresent(fault -> {
            throw new FaultException(fault);
        });
    }

    @Override
    public void present(List<Picture> pictures) {
        Device device = devices.ready();
        try {
            long fingerprint = collect(pictures);
            flush(device);
            stale |= fingerprint != shownFingerprint;
            if (stale && device != null && window.visible()) {
                FramePlan plan = build(device);
                // A screenshot is drawn for itself. Render targets may feed on each other, so their frames count.
                boolean shown = (unwatched && plan.passes.size() == 1) || device.present(plan);
                plans.done(shown);
                shownFingerprint = fingerprint;
                stale = !shown;
                losses = 0;
            }
        } catch (DeviceException e) {
            recover(e);
        }
    }

    @Override
    public Pixels capture(List<Picture> pictures) {
        while (true) {
            requireDevice();
            Device device = requireNonNull(devices.device());
            try {
                collect(pictures);
                flush(device);
                Pixels pixels = device.capture(build(device));
                plans.done(true);
                stale = true;
                return pixels;
            } catch (DeviceException e) {
                recover(e);
            }
        }
    }

    private void recover(DeviceException loss) {
        plans.done(true);
        faults.log("dev.revolve.render", "the " + devices.api() + " device was lost: " + loss.getMessage());
        if (++losses % LOSSES_IN_A_ROW == 0) {
            devices.giveUp(loss);
            tellIfNoDevice();
        } else {
            resetDevice();
        }
    }

    void drawAgain() {
        stale = true;
    }

    void resetDevice() {
        devices.reset();
        tellIfNoDevice();
    }

    private void tellIfNoDevice() {
        devices.problem().ifPresent(fault -> lossListeners.forEach(listener -> listener.accept(fault)));
    }

    private void report(String cause, String remedy) {
        faults.report(new FaultException(Fault.of("dev.revolve.render", cause, remedy)));
    }

    void flush(@Nullable Device device) {
        stale |= registry.flush(device, refusals);
    }

    /** Gathers the checked lists to show, and returns the fingerprint of the whole frame. */
    private long collect(List<Picture> pictures) {
        drawLists.clear();
        for (int i = 0; i < pictures.size(); i++) {
            drawLists.add(((CanvasRecorder) pictures.get(i)).drawList());
        }
        synchronized (layers) {
            for (int i = 0; i < layers.size(); i++) {
                drawLists.add(layers.get(i).pictures().latest());
            }
        }
        long fingerprint = Fingerprint.mix(window.exposures(), (long) window.width() << 32 | window.height());
        for (int i = 0; i < drawLists.size(); i++) {
            fingerprint = Fingerprint.mix(fingerprint, drawLists.get(i).fingerprint);
        }
        return fingerprint;
    }

    private FramePlan build(Device device) {
        plans.build(drawLists, window.width(), window.height(), device.screenIsBottomUp());
        // Building may have drawn new glyphs, or needed a program for the first time.
        flush(device);
        FramePlan plan = plans.finish();
        drawCalls = plan.batches.size();
        return plan;
    }

    @Override
    public void lend(Runnable task) {
        try {
            task.run();
        } finally {
            Device device = devices.device();
            if (device != null) {
                device.resetState();
            }
            stale = true;
        }
    }

    @Override
    public DirectSurface createDirectSurface() {
        return mainThread.call(() -> new DirectTarget(mainThread, window, this, devices, registry));
    }

    @Override
    public Resources createResources(Bundle owner, Runnable onLoad) {
        OwnedResources scope = new OwnedResources(owner, onLoad, registry, decoders, scopes::remove);
        scopes.add(scope);
        return scope;
    }

    @Override
    public boolean reload(String bundleName, String path) {
        List<ResourceScope.Reload> results =
                scopes.stream().map(scope -> scope.reload(bundleName, path)).toList();
        mainThread.execute(this::drawAgain);
        return results.contains(ResourceScope.Reload.DONE) && !results.contains(ResourceScope.Reload.IMPOSSIBLE);
    }

    @Override
    public Picture createPicture() {
        return new CanvasRecorder(registry, null);
    }

    @Override
    public Layer createLayer() {
        OverlayLayer layer = new OverlayLayer(window, new TripleBuffer(registry, null), closed -> {
            synchronized (layers) {
                layers.remove(closed);
            }
        });
        synchronized (layers) {
            layers.add(layer);
        }
        return layer;
    }

    @Override
    public Registration listen(ContextListener listener) {
        return devices.listen(listener);
    }

    @Override
    public Registration onLastDeviceLost(Consumer<Fault> listener) {
        lossListeners.add(listener);
        return () -> lossListeners.remove(listener);
    }

    @Override
    public RenderStatus status() {
        return mainThread.call(() -> {
            Device device = devices.ready();
            return device == null
                    ? new RenderStatus(devices.api(), "none", 0, 0, 0, 0, 0)
                    : new RenderStatus(
                            devices.api(),
                            device.describe().name(),
                            drawCalls,
                            plans.quads,
                            plans.models,
                            plans.triangles,
                            registry.residentCount());
        });
    }

    @Override
    public List<Leak> leaks() {
        return scopes.stream().flatMap(scope -> scope.leak().stream()).toList();
    }
}
