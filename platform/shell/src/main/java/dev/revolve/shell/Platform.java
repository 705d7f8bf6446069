package dev.revolve.shell;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.stage.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** The platform's services, looked up at each use, since a command can replace the bundle that offers one. */
final class Platform {
    private static final Duration BRIEFLY = Duration.ofSeconds(1);

    private final BundleContext system;

    Platform(BundleContext context) {
        system = context.getBundle(Constants.SYSTEM_BUNDLE_ID).getBundleContext();
    }

    BundleContext system() {
        return system;
    }

    <T> Optional<T> find(Class<T> type) {
        ServiceReference<T> reference = system.getServiceReference(type);
        return reference == null ? Optional.empty() : Optional.ofNullable(borrow(reference));
    }

    <T> T get(Class<T> type) {
        return find(type)
                .orElseThrow(() -> new UserException("The platform's " + type.getSimpleName()
                        + " service is not running. 'lb' shows which bundle is stopped; start it."));
    }

    <T> List<T> all(Class<T> type) {
        try {
            return system.getServiceReferences(type, null).stream()
                    .flatMap(each -> Stream.ofNullable(borrow(each)))
                    .toList();
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** All of these are immediate components, which stay whether or not they are in use. */
    private <T> @Nullable T borrow(ServiceReference<T> reference) {
        T service = system.getService(reference);
        system.ungetService(reference);
        return service;
    }

    /** The stage, once the changes of bundles that have begun are over. */
    Stage settledStage() {
        find(Deployer.class).ifPresent(Deployer::settle);
        return get(Stage.class);
    }

    /** For a report, which should be of the settled game but must come even while something hangs. */
    void settleBriefly() {
        Threads.join(
                Threads.start("revolve-settle", () -> {
                    find(Deployer.class).ifPresent(Deployer::settle);
                    find(Stage.class).ifPresent(Stage::settle);
                }),
                BRIEFLY);
    }

    void writePng(Pixels pixels, Path file) {
        byte[] png = get(Media.class).encodePng(pixels);
        try {
            Files.createDirectories(requireNonNullElse(file.getParent(), file));
            Folders.replace(file, png);
        } catch (IOException e) {
            throw UserException.cannot("write the screenshot " + file, e);
        }
    }
}
