package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.ContextListener;
import dev.revolve.api.graphics.Layer;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.backend.Backend;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.Pass;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.fault.LeakSource;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.RenderStatus;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Bundle;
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
    private final MainThread mainThread;
    private final Window window;
    private final Media media;
    private final TextureTable textures = new TextureTable();
    private final FontTable fonts;
    private final PassBuilder passes = new PassBuilder(textures);
    private final DeviceChoice devices;
    private final Set<OwnedResources> scopes = ConcurrentHashMap.newKeySet();
    private final List<OverlayLayer> layers = new ArrayList<>();
    private final List<Script> scripts = new ArrayList<>();
    private long shownFingerprint;
    private boolean stale;
    private int drawCalls;
    private int quads;

    @Activate
    public FrameRenderer(@Reference MainThread mainThread, @Reference Window window, @Reference Media media) {
        this.mainThread = mainThread;
        this.window = window;
        this.media = media;
        fonts = new FontTable(media);
        devices = new DeviceChoice(window, textures::moveTo);
    }

    @Deactivate
    void close() {
        mainThread.run(devices::close);
        fonts.close();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addBackend(Backend backend, ServiceReference<Backend> reference) {
        String bundleName = Fault.nameOf(reference.getBundle());
        mainThread.run(() -> {
            devices.add(backend, bundleName);
            stale = true;
        });
    }

    void removeBackend(Backend backend) {
        mainThread.run(() -> {
            devices.remove(backend);
            stale = true;
        });
    }

    @Override
    public void requireDevice() {
        mainThread.call(devices::problem).ifPresent(fault -> {
            throw new FaultException(fault);
        });
    }

    @Override
    public void present(List<Picture> pictures) {
        Device device = devices.device();
        long fingerprint = collect(pictures);
        stale |= textures.flush(device) || fingerprint != shownFingerprint;
        if (stale && device != null && window.visible()) {
            device.present(build(device));
            shownFingerprint = fingerprint;
            stale = false;
        }
    }

    @Override
    public Pixels capture(List<Picture> pictures) {
        requireDevice();
        Device device = requireNonNull(devices.device());
        collect(pictures);
        stale = true;
        return device.capture(build(device));
    }

    /** Gathers the scripts to show, and returns the fingerprint of the whole frame. */
    private long collect(List<Picture> pictures) {
        scripts.clear();
        for (int i = 0; i < pictures.size(); i++) {
            scripts.add(((Recorder) pictures.get(i)).script());
        }
        synchronized (layers) {
            for (int i = 0; i < layers.size(); i++) {
                scripts.add(layers.get(i).latest());
            }
        }
        long fingerprint = Fingerprint.mix(window.exposures(), (long) window.width() << 32 | window.height());
        for (int i = 0; i < scripts.size(); i++) {
            fingerprint = Fingerprint.mix(fingerprint, scripts.get(i).fingerprint);
        }
        return fingerprint;
    }

    private Pass build(Device device) {
        Pass pass = passes.build(scripts, window.width(), window.height());
        // Laying out text may have drawn new glyphs.
        textures.flush(device);
        drawCalls = pass.batches().size();
        quads = 0;
        for (int i = 0; i < pass.sources().size(); i++) {
            quads += pass.sources().get(i).count;
        }
        return pass;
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
    public Resources createResources(Bundle owner, Runnable onLoad) {
        OwnedResources scope = new OwnedResources(owner, onLoad, media, textures, fonts, scopes::remove);
        scopes.add(scope);
        return scope;
    }

    @Override
    public boolean reload(String bundleName, String path) {
        List<OwnedResources.Reload> results =
                scopes.stream().map(scope -> scope.reload(bundleName, path)).toList();
        mainThread.execute(() -> stale = true);
        return results.contains(OwnedResources.Reload.DONE) && !results.contains(OwnedResources.Reload.IMPOSSIBLE);
    }

    @Override
    public Picture createPicture() {
        return new Recorder(textures, fonts);
    }

    @Override
    public Layer createLayer() {
        OverlayLayer layer = new OverlayLayer(window, () -> new Recorder(textures, fonts), closed -> {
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
    public RenderStatus status() {
        return mainThread.call(() -> {
            Device device = devices.device();
            return device == null
                    ? new RenderStatus(devices.api(), "none", 0, 0, 0)
                    : new RenderStatus(devices.api(), device.name(), drawCalls, quads, device.objectCount());
        });
    }

    @Override
    public List<Leak> leaks() {
        return scopes.stream().flatMap(scope -> scope.leak().stream()).toList();
    }
}
