package dev.revolve.repositories;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.deploy.DeployedBundles;
import dev.revolve.spi.deploy.KeptVersion;
import dev.revolve.spi.deploy.Repositories;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The home's repositories, which {@code repositories.json} lists, and what they offer. */
final class RepositoryList {
    private final Path file;
    private final Path folder;
    private final boolean signedOnly;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Index> indexes = new HashMap<>();

    /** See {@link Repositories.Source}. */
    record Entry(String url, int everySeconds, boolean all, boolean insecure) {
        boolean followed() {
            return everySeconds > 0;
        }
    }

    /** @param signedOnly whether the game runs only signed bundles */
    RepositoryList(Path home, boolean signedOnly) {
        this.signedOnly = signedOnly;
        file = home.resolve("repositories.json");
        folder = home.resolve("repositories");
    }

    void load() {
        try {
            if (Files.exists(file)) {
                Entry[] stored = new Gson().fromJson(Files.readString(file).replace("\uFEFF", ""), Entry[].class);
                entries.addAll(Arrays.stream(stored)
                        .map(entry ->
                                new Entry(indexUrl(entry.url()), entry.everySeconds(), entry.all(), entry.insecure()))
                        .toList());
            }
        } catch (IOException | RuntimeException e) {
            Path aside = file.resolveSibling(file.getFileName() + ".damaged");
            throw new UserException(
                    file + " is damaged"
                            + (file.toFile().renameTo(aside.toFile()) ? ", and is now " + aside.getFileName() : "")
                            + ". Add the repositories again.",
                    e);
        }
    }

    /** The URL of the index, for that or for its folder. */
    static String indexUrl(String location) {
        try {
            URI url = new URI(location.strip().replace(" ", "%20").replaceFirst("#.*", ""));
            if (url.getRawUserInfo() != null) {
                throw new UserException(
                        "A repository's URL can't hold a name and a password, since it is shown and logged. Serve it without them.");
            }
            if (url.isOpaque() || !Set.of("http", "https", "file").contains(String.valueOf(url.getScheme()))) {
                throw new URISyntaxException(location, "it is not http, https or a folder");
            }
            String path = url.getRawPath();
            return (path.matches(".*\\.xml(\\.gz)?") ? url : url.resolve(path.replaceFirst("/*$", "") + "/index.xml"))
                    .toString()
                    .replaceFirst("^file:/+", "file:///");
        } catch (URISyntaxException e) {
            throw new UserException(
                    "'" + location + "' is no repository's URL: " + e.getReason()
                            + ". Write it like https://host/folder/index.xml.",
                    e);
        }
    }

    List<Entry> entries() {
        return List.copyOf(entries);
    }

    Entry find(String repository) {
        for (int i = 0; i < entries.size(); i++) {
            if (repository.matches("\\d+")
                    ? repository.equals(Integer.toString(i + 1))
                    : entries.get(i).url().equals(indexUrl(repository))) {
                return entries.get(i);
            }
        }
        throw new UserException(
                "There is no repository " + repository + ". 'repo list' shows them, and 'repo add URL' adds one.");
    }

    /** Adds, replaces or removes. */
    void change(@Nullable Entry before, @Nullable Entry after) {
        List<Entry> changed = new ArrayList<>(entries);
        if (before == null) {
            changed.add(requireNonNull(after));
        } else if (after == null) {
            changed.remove(before);
            indexOf(before).forget();
            indexes.remove(before.url());
        } else {
            changed.set(changed.indexOf(before), after);
        }
        try {
            Folders.replace(
                    file,
                    new GsonBuilder()
                            .setPrettyPrinting()
                            .disableHtmlEscaping()
                            .create()
                            .toJson(changed)
                            .getBytes(UTF_8));
        } catch (IOException e) {
            throw UserException.cannot("write " + file, e);
        }
        entries.clear();
        entries.addAll(changed);
    }

    Index indexOf(Entry entry) {
        Transport transport = signedOnly || entry.insecure() ? Transport.ANY : Transport.PROTECTED;
        return indexes.compute(
                entry.url(),
                (url, known) -> known != null && known.transport() == transport
                        ? known
                        : new Index(URI.create(url), transport, folder));
    }

    Transport transportOf(Release release) {
        return indexOf(find(release.repository())).transport();
    }

    /** All on offer, the newest first, and of equal versions the earlier repository's. */
    List<Release> releases() {
        return releasesOf(entries.stream());
    }

    private List<Release> releasesOf(Stream<Entry> some) {
        return some.flatMap(entry -> indexOf(entry).releases().stream())
                .sorted(Comparator.comparing(Release::version, Comparator.reverseOrder()))
                .toList();
    }

    /** What may be fetched because another bundle needs it, in the order of preference. */
    List<Release> candidates(DeployedBundles deployed) {
        return releases().stream()
                .filter(release -> !deployed.platform().contains(release.name()))
                .filter(release -> !(deployed.held().contains(release.name())
                        && deployed.content().containsKey(release.name())))
                .sorted(Comparator.comparing(release -> deployed.failed().contains(release.sha256())))
                .toList();
    }

    /** The releases of the followed repositories, by name, the newest first. */
    Map<String, List<Release>> followed() {
        return releasesOf(entries.stream().filter(Entry::followed)).stream()
                .collect(groupingBy(Release::name, TreeMap::new, Collectors.toList()));
    }

    boolean bringsAll(Release release) {
        return entries.stream().anyMatch(entry -> entry.all() && entry.url().equals(release.repository()));
    }

    /** An index that could not be read says nothing of what was withdrawn. */
    boolean cameFromFollowed(KeptVersion kept) {
        return entries.stream()
                .anyMatch(entry -> entry.followed()
                        && kept.source().equals(Release.SOURCE_PREFIX + entry.url())
                        && indexOf(entry).problem().isEmpty());
    }
}
