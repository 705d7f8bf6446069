package dev.revolve.repositories;

import dev.revolve.spi.deploy.IncomingJar;
import dev.revolve.spi.deploy.KeptVersion;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.IdentityNamespace;
import org.osgi.resource.Capability;
import org.osgi.resource.Resource;
import org.osgi.service.repository.ContentNamespace;

/**
 * One version of a bundle in a repository.
 *
 * @param repository the URL of the index that lists it
 */
record Release(String name, Version version, String sha256, URI url, long size, String repository, Resource resource) {
    /** Before an index's URL, it makes the source of the versions that came from there. */
    static final String SOURCE_PREFIX = "repo:";

    /** Nothing for a resource that is no bundle, or whose content could not be checked. */
    static Optional<Release> of(Resource resource, URI index) {
        Map<String, Object> identity = attributes(resource, IdentityNamespace.IDENTITY_NAMESPACE);
        Map<String, Object> content = attributes(resource, ContentNamespace.CONTENT_NAMESPACE);
        if (identity.get(IdentityNamespace.IDENTITY_NAMESPACE) instanceof String name
                && (IdentityNamespace.TYPE_BUNDLE.equals(identity.get("type"))
                        || IdentityNamespace.TYPE_FRAGMENT.equals(identity.get("type")))
                && content.get(ContentNamespace.CONTENT_NAMESPACE) instanceof String hash
                && hash.matches("\\p{XDigit}{64}")
                && content.get(ContentNamespace.CAPABILITY_URL_ATTRIBUTE) instanceof String url) {
            long size = content.get(ContentNamespace.CAPABILITY_SIZE_ATTRIBUTE) instanceof Long bytes
                    ? bytes
                    : IncomingJar.MAX_BYTES;
            Version version = Version.parseVersion(Objects.toString(identity.get("version"), ""));
            return Optional.of(new Release(
                    name,
                    version,
                    hash.toLowerCase(Locale.ROOT),
                    index.resolve(url),
                    size,
                    index.toString(),
                    resource));
        }
        return Optional.empty();
    }

    private static Map<String, Object> attributes(Resource resource, String namespace) {
        return resource.getCapabilities(namespace).stream()
                .findFirst()
                .map(Capability::getAttributes)
                .orElse(Map.of());
    }

    URI source() {
        return URI.create(SOURCE_PREFIX + repository);
    }

    /** One that shipped with the runtime has no hash, and is known by its version. */
    boolean is(KeptVersion kept) {
        return kept.sha256().isEmpty()
                ? version.equals(Version.parseVersion(kept.version()))
                : kept.sha256().equals(sha256);
    }

    @Override
    public String toString() {
        return name + " " + version;
    }
}
