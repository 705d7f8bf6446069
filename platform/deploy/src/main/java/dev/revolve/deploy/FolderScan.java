package dev.revolve.deploy;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Makes the deployed bundles follow the files in the watched folder. A file counts as soon as it is a whole jar, so
 * there is no delay to tune; one that stays unfinished is reported. On the pipeline's thread.
 */
final class FolderScan {
    /** How long a file may be unfinished or absent, as between two writes, before that is taken as final. */
    static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Workshop shop;
    private final Deployments deployments;
    private final Path folder;

    /** When each file last changed, and what it then looked like; "" if it was absent. */
    private final Map<String, Sighting> sightings = new HashMap<>();

    /** Whole jars that were refused, which may do when another file brings what they lack. */
    private final Set<Path> refused = new TreeSet<>();

    private final Map<String, Long> dealtWithAt = new HashMap<>();

    private record Sighting(String stamp, long since) {}

    private record Arrival(Path file, String stamp, Store.Staged jar) {}

    FolderScan(Workshop shop, Deployments deployments, Path folder) {
        this.shop = shop;
        this.deployments = deployments;
        this.folder = folder;
    }

    /** Looks at what changed, and at the named files even if their size and times have not. */
    void scan(Set<String> touched) {
        Map<String, String> stamps = stamps(folder);
        List<Arrival> arrivals = new ArrayList<>();
        stamps.forEach((name, stamp) -> {
            Inventory.Seen seen = shop.inventory().watched().get(name);
            if (seen == null || !seen.stamp().equals(stamp) || touched.contains(name)) {
                examine(folder.resolve(name), stamp, seen).ifPresent(arrivals::add);
            }
        });
        deploy(arrivals);
        for (String name : shop.inventory().watched().keySet()) {
            if (!stamps.containsKey(name) && hasLasted(name, "")) {
                undeploy(name);
            }
        }
        sightings.entrySet().removeIf(each -> !each.getValue().stamp().equals(stamps.getOrDefault(each.getKey(), "")));
        sightings
                .keySet()
                .removeIf(name ->
                        !stamps.containsKey(name) && !shop.inventory().watched().containsKey(name));
    }

    /** The number of jars in the folder. */
    int size() {
        return Installation.jarsIn(folder).size();
    }

    /** Whether a scan would find anything to do. On any thread. */
    boolean isDue() {
        Map<String, String> known = new HashMap<>();
        shop.inventory().watched().forEach((name, seen) -> known.put(name, seen.stamp()));
        return !known.equals(stamps(folder));
    }

    private static Map<String, String> stamps(Path folder) {
        Map<String, String> stamps = new TreeMap<>();

        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(Files.createDirectories(folder), "[!.]*.[jJ][aA][rR]")) {
            for (Path file : files) {
                stamps.put(file.getFileName().toString(), Folders.stamp(file));
            }
        } catch (IOException e) {
            throw UserException.cannot("read " + folder, e);
        }
        stamps.values().removeIf(String::isEmpty);
        return stamps;
    }

    private Optional<Arrival> examine(Path file, String stamp, Inventory.@Nullable Seen seen) {
        String name = file.getFileName().toString();
        try {
            JarCheck.checkEnds(file, file.toString());
            Arrival arrival = new Arrival(file, stamp, shop.stage(file.toUri(), file.toUri()));
            if (isNews(arrival, seen)) {
                return Optional.of(arrival);
            }
            remember(file, stamp, arrival.jar().build().sha256());
        } catch (JarCheck.IncompleteException e) {
            if (hasLasted(name, stamp) && (seen == null || !seen.stamp().equals(stamp))) {
                refuseFile(file, stamp, e);
            }
        } catch (IOException e) {
            if (hasLasted(name, stamp)) {
                refuseFile(file, stamp, UserException.cannot("read " + file, e));
            }
        } catch (UserException e) {
            if (Files.exists(file) && (seen == null || !seen.stamp().equals(stamp))) {
                refuseFile(file, stamp, e);
            }
        }
        return Optional.empty();
    }

    /** One copy can show as several changes. The same bytes count again only if they were put there anew, later. */
    private boolean isNews(Arrival arrival, Inventory.@Nullable Seen seen) {
        String sha256 = arrival.jar().build().sha256();
        boolean running = shop.inventory()
                .named(arrival.jar().name())
                .filter(deployed ->
                        deployed.started() && deployed.current().sha256().equals(sha256))
                .isPresent();
        if (running || seen == null || !seen.sha256().equals(sha256)) {
            return !running;
        }
        Long last = dealtWithAt.get(arrival.file().getFileName().toString());
        return !seen.stamp().equals(arrival.stamp())
                && (last == null || System.nanoTime() - last > PATIENCE.toNanos() / 4);
    }

    private void refuseFile(Path file, String stamp, UserException why) {
        refused.remove(file);
        remember(file, stamp, "");
        shop.report(why);
    }

    private void deploy(List<Arrival> arrivals) {
        if (arrivals.isEmpty()) {
            return;
        }
        arrivals.forEach(arrival -> refused.remove(arrival.file()));
        if (arrivals.size() + refused.size() == 1 || !deployTogether(arrivals)) {
            for (Arrival arrival : arrivals) {
                try {
                    shop.faults.announce(deployments.deploy(List.of(arrival.jar())));
                } catch (UserException e) {
                    refused.add(arrival.file());
                    shop.report(e);
                }
            }
        }
        for (Arrival arrival : arrivals) {
            remember(arrival.file(), arrival.stamp(), arrival.jar().build().sha256());
            dealtWithAt.put(arrival.file().getFileName().toString(), System.nanoTime());
        }
    }

    private boolean deployTogether(List<Arrival> arrivals) {
        try {
            List<Store.Staged> jars =
                    new ArrayList<>(arrivals.stream().map(Arrival::jar).toList());
            refused.forEach(file -> jars.add(shop.stage(file.toUri(), file.toUri())));
            shop.faults.announce(deployments.deploy(jars));
            refused.clear();
            return true;
        } catch (UserException e) {
            return false;
        }
    }

    /** Only if what runs is still that file's, and no other file there holds the same. */
    private void undeploy(String name) {
        Path file = folder.resolve(name);
        refused.remove(file);
        dealtWithAt.remove(name);
        shop.ledger.set(shop.inventory().withWatched(name, null));
        for (Deployed deployed : shop.inventory().bundles()) {
            Build build = deployed.current();
            if (build.source().equals(file.toUri().toString())
                    && shop.inventory().watched().values().stream()
                            .noneMatch(seen -> seen.sha256().equals(build.sha256()))) {
                try {
                    shop.faults.announce(deployments.withdraw(deployed));
                } catch (UserException e) {
                    shop.report(e);
                }
            }
        }
    }

    private void remember(Path file, String stamp, String sha256) {
        shop.ledger.set(shop.inventory().withWatched(file.getFileName().toString(), new Inventory.Seen(stamp, sha256)));
    }

    private boolean hasLasted(String name, String stamp) {
        long now = System.nanoTime();
        Sighting sighting = sightings.compute(
                name, (_, last) -> last != null && last.stamp().equals(stamp) ? last : new Sighting(stamp, now));
        return now - sighting.since() >= PATIENCE.toNanos()
                || (stamp.isEmpty() && !shop.launch.ready().isDone());
    }
}
