package dev.revolve.modules.libretro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.modules.Guests;
import dev.revolve.modules.guest.GuestKind;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneProperties;
import dev.revolve.spi.stage.Scope;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceRegistration;

/** Offers the scenes of bundles that hold a libretro core, and has what their instances share. */
public final class Cores implements Registration {
    final Guests guests;
    final FelixAccess felix;
    final Faults faults;
    private final Path home;
    private final Set<Battery> batteries = ConcurrentHashMap.newKeySet();

    public Cores(Bundle own, Launch launch, FelixAccess felix, Faults faults, CrashMarks marks) {
        this.felix = felix;
        this.faults = faults;
        home = launch.settings().home().toAbsolutePath();
        guests = new Guests(GuestKind.LIBRETRO, own, launch, felix, faults, marks);
    }

    public static boolean isCore(Bundle bundle) {
        return bundle.getHeaders("").get(NativeManifest.LIBRETRO) != null;
    }

    /**
     * Registers a core's page of options, and returns what makes instances of its scene.
     *
     * @param properties the scene's, to which its actions are added
     */
    public Supplier<Scene> offer(
            Bundle bundle, Map<String, Object> properties, Consumer<ServiceRegistration<?>> registrations) {
        SceneProperties scene =
                SceneProperties.read(Fault.nameOf(bundle), name -> properties.get(SceneInfo.PREFIX_ + name));
        properties.put(SceneInfo.PREFIX_ + "actions", Joypads.actions() + ";" + Hotkey.actions());
        CorePage page = new CorePage(scene, home.resolve("libretro/options").resolve(fileNameOf(bundle)));
        registrations.accept(page.register(bundle.getBundleContext()));
        return () -> new CoreScene(bundle, this, page);
    }

    private static String fileNameOf(Bundle bundle) {
        return "of-" + URLEncoder.encode(Fault.nameOf(bundle), UTF_8);
    }

    Path systemFolder() {
        return home.resolve(NativeManifest.SYSTEM_FOLDER);
    }

    Path saveFolderOf(Bundle bundle) {
        return home.resolve("saves/libretro").resolve(fileNameOf(bundle));
    }

    Path scratchFolder() {
        return home.resolve("cache/native");
    }

    /** An instance loads before the one that it replaces has closed, so that one's last changes are written first. */
    Battery openBattery(Scope scope, Consumer<String> onFailure) {
        batteries.forEach(Battery::tryFlush);
        Battery battery = new Battery(scope.saves(), onFailure);
        batteries.add(battery);
        scope.own(() -> {
            batteries.remove(battery);
            battery.close();
        });
        return battery;
    }

    @Override
    public void close() {
        guests.close();
    }
}
