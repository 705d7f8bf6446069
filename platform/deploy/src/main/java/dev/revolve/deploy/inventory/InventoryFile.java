package dev.revolve.deploy.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.spi.RetainedState;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the inventory, and keeps it in the home, where it is the truth from one run to the next. */
public final class InventoryFile {
    private static final RetainedKey<String> TEXT = RetainedKey.of(InventoryFile.class, "inventory");

    /** A home that lists nothing comes to its first frame without Gson. */
    private static final class Json {
        static final Gson GSON =
                new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    }

    private final RetainedState retained;
    private final Path file;
    private final Store store;
    private final DiskReserve disk;
    private volatile Inventory inventory = Inventory.EMPTY;
    private Inventory published = Inventory.EMPTY;
    private Inventory written = Inventory.EMPTY;
    private @Nullable String publishedText;

    public InventoryFile(Path home, RetainedState retained, Store store, DiskReserve disk) {
        this.retained = retained;
        this.store = store;
        this.disk = disk;
        file = home.resolve("deployed.json");
    }

    /** On any thread. */
    public Inventory inventory() {
        return inventory;
    }

    /** Changes it in memory; {@link #save} follows. */
    public void set(Inventory changed) {
        inventory = changed;
    }

    public void edit(UnaryOperator<Inventory> change) {
        set(change.apply(inventory));
    }

    public void replace(@Nullable Deployed before, @Nullable Deployed after) {
        set(inventory.with(before, after));
    }

    /** Takes over what another instance of this bundle has saved since. Says whether this run has an inventory. */
    public boolean refresh() {
        String text = retained.find(TEXT).orElse(null);
        if (text != null && !text.equals(publishedText)) {
            inventory = Json.GSON.fromJson(text, Inventory.class);
            published = inventory;
            written = lasting(inventory);
            publishedText = text;
        }
        return text != null;
    }

    /** What the last run left. Throws {@link JsonParseException} if the file is damaged. */
    public Inventory read() throws IOException {
        if (!Files.exists(file)) {
            return Inventory.EMPTY;
        }
        Inventory stored = Json.GSON.fromJson(new String(Files.readAllBytes(file), UTF_8), Inventory.class);
        if (stored != null && stored.format() > Inventory.FORMAT) {
            throw new UserException(file + " was written by a newer Revolve (format " + stored.format()
                    + "). Run that version, or use another --home.");
        }
        if (!isWhole(stored)) {
            throw new JsonParseException("a part is missing");
        }
        written = stored;
        return stored;
    }

    private static boolean isWhole(@Nullable Inventory stored) {
        return stored != null
                && Stream.of(stored.bundles(), stored.removed(), stored.watched())
                        .allMatch(Objects::nonNull)
                && stored.bundles().stream().allMatch(InventoryFile::isWhole);
    }

    private static boolean isWhole(@Nullable Deployed stored) {
        return stored != null
                && Stream.of(stored.name(), stored.builds()).allMatch(Objects::nonNull)
                && !stored.builds().isEmpty()
                && stored.builds().stream()
                        .allMatch(build -> build != null
                                && Stream.of(
                                                build.version(),
                                                build.source(),
                                                build.sha256(),
                                                build.outline().scenes())
                                        .allMatch(Objects::nonNull));
    }

    /** Writes it, after the jars that it names. */
    public void save() {
        Inventory now = inventory;
        if (publishedText == null || !now.equals(published)) {
            published = now;
            publishedText = Json.GSON.toJson(now);
            retained.put(TEXT, publishedText);
        }
        Inventory lasting = lasting(now);
        if (lasting.equals(written)) {
            return;
        }
        store.sync(now);
        disk.releaseIfFull();
        try {
            Folders.replace(file, Json.GSON.toJson(lasting).getBytes(UTF_8));
        } catch (IOException e) {
            throw UserException.cannot("write the list of bundles, so the change lasts only for this run", e);
        }
        written = lasting;
    }

    private static Inventory lasting(Inventory all) {
        return all.withBundles(all.bundles().stream()
                .filter(each -> !each.isAsShipped())
                .map(each -> each.installedAs(Deployed.NOT_INSTALLED))
                .toList());
    }

    public Path file() {
        return file;
    }
}
