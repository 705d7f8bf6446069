package dev.revolve.libretro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Folders;
import dev.revolve.libretro.guest.CoreGuestKind;
import dev.revolve.spi.adapter.GuestLauncher;
import dev.revolve.spi.adapter.Guests;
import dev.revolve.spi.adapter.ScratchFolder;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.stage.SceneProperties;
import dev.revolve.spi.stage.Scope;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceRegistration;

/** Offers the scenes of bundles that hold a libretro core, and has what their instances share. */
final class Cores implements Registration {
    final Guests guests;
    final SystemFolder system;
    private final Bundle own;
    private final FelixAccess felix;

    private final Path home;
    private final Set<ContentKeeper> keepers = ConcurrentHashMap.newKeySet();
    private final Set<Battery> batteries = ConcurrentHashMap.newKeySet();

    Cores(Bundle own, Launch launch, FelixAccess felix, GuestLauncher launcher) {
        this.felix = felix;
        this.own = own;
        home = launch.settings().home().toAbsolutePath();
        system = new SystemFolder(home.resolve(NativeManifest.SYSTEM_FOLDER));
        guests = launcher.open(new CoreGuestKind());
    }

    /**
     * Registers a core's page of options, and returns what makes instances of its scene.
     *
     * @param properties the scene's, to which its actions are added
     */
    Supplier<Scene> offer(
            Bundle bundle, Map<String, Object> properties, Consumer<ServiceRegistration<?>> registrations) {
        SceneProperties scene =
                SceneProperties.read(Fault.nameOf(bundle), name -> properties.get(SceneInfo.PREFIX_ + name));
        properties.put(SceneInfo.PREFIX_ + "actions", Joypads.actions() + ";" + Hotkey.actions());
        CoreOptionsPage page =
                new CoreOptionsPage(scene, home.resolve("libretro/options").resolve(fileNameOf(bundle)));
        registrations.accept(page.register(bundle.getBundleContext()));
        return () -> new CoreScene(bundle, this, page);
    }

    private static String fileNameOf(Bundle bundle) {
        return "of-" + URLEncoder.encode(Fault.nameOf(bundle), UTF_8);
    }

    /** Unpacks the bundle's content and system files, for as long as the scope lasts. */
    Content unpack(Bundle bundle, Scope scope) {
        try (ZipFile jar = new ZipFile(felix.fileOf(bundle).toFile())) {
            String main = requireNonNull(bundle.getHeaders("").get(NativeManifest.LIBRETRO));
            Content content = ScratchFolder.fill(
                    home.resolve("cache/native"), "its content", folder -> Content.unpack(jar, main, folder));
            scope.own(() -> Folders.delete(content.folder()));
            List<SystemFolder.Replacement> unproven = new ArrayList<>();
            scope.own(() -> system.undo(unproven));
            system.add(jar, otherVersionsOf(bundle), unproven);
            scope.whenLive(() -> system.confirm(unproven));
            return content;
        } catch (IOException e) {
            throw cannot("unpack its files", e);
        }
    }

    static SceneFailure cannot(String action, IOException cause) {
        return new SceneFailure(
                "Revolve can't " + action + " (" + cause + ")",
                "If the disk is full, free some space; if not, check that the home can be written.");
    }

    private List<Path> otherVersionsOf(Bundle bundle) {
        return Arrays.stream(own.getBundleContext().getBundles())
                .filter(other -> !other.equals(bundle) && Fault.nameOf(other).equals(Fault.nameOf(bundle)))
                .map(felix::fileOf)
                .toList();
    }

    /** As {@link #openBattery}. The scope must come to own the core's process after this, so that it ends first. */
    ContentKeeper openKeeper(Scope scope, Consumer<String> onFailure) {
        keepers.forEach(ContentKeeper::exchange);
        ContentKeeper keeper = new ContentKeeper(onFailure);
        keepers.add(keeper);
        scope.own(() -> {
            keepers.remove(keeper);
            keeper.close();
        });
        return keeper;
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
