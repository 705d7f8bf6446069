package dev.revolve.spi.deploy;

import dev.revolve.launcher.spi.UserException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The OSGi repositories that a home takes bundles from. A repository is named by its URL or folder, or by its number
 * in the list. Each call returns a line that says what was done, and throws {@link UserException} if nothing was.
 */
@ProviderType
public interface Repositories {
    /**
     * One repository.
     *
     * @param everySeconds how often it is followed; 0 if it is not
     * @param all whether following also brings the bundles that are not deployed yet
     * @param insecure whether the user has allowed it plain HTTP to another machine
     * @param problem why its last reading failed, or empty
     */
    record Source(String url, int everySeconds, boolean all, boolean insecure, String problem, List<Offer> offers) {}

    /** One version in it. Its standing is such as "running" or "failed here", or empty. */
    record Offer(String name, String version, String standing) {}

    /** Refuses plain HTTP to another machine, unless bundles must be signed or it is {@code insecure}, which is remembered. */
    String add(String location, boolean insecure);

    String remove(String repository);

    List<Source> list();

    /** Follows one repository, or all for null, and looks at once. An interval of 0 ends it. */
    String follow(@Nullable String repository, int everySeconds, boolean all, Consumer<String> progress);

    /** Reads the indexes again, and takes what the followed ones have. */
    String update(Consumer<String> progress);

    /** Deploys bundles, each as {@code NAME} or {@code NAME@VERSION}, with all that they need, as one transaction. */
    String deploy(List<String> names, Consumer<String> progress);
}
