package dev.revolve.libretro;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.support.Folders;
import dev.revolve.libretro.guest.CoreOption;
import dev.revolve.spi.stage.SceneProperties;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Dictionary;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.metatype.AttributeDefinition;
import org.osgi.service.metatype.MetaTypeProvider;
import org.osgi.service.metatype.ObjectClassDefinition;

/**
 * A game's page in the settings. Only a running core tells its options, so they are kept in a file, which its deploy writes
 * first, for the times when it does not run.
 */
final class CoreOptionsPage implements MetaTypeProvider, ObjectClassDefinition {
    static final CoreOption SCALING = new CoreOption(
            "revolve.scaling",
            "Scaling",
            "Whole multiples keep all rows of pixels equally high.",
            List.of("integer", "fit", "smooth"),
            List.of("Whole multiples", "As large as fits", "As large as fits, smoothed"),
            "integer");
    static final CoreOption SHAPE = new CoreOption(
            "revolve.shape",
            "Shape",
            "Many old machines had pixels that were not square.",
            List.of("core", "square"),
            List.of("As the core says", "Square pixels"),
            "core");
    private static final List<String> SLOTS = List.of("1", "2", "3", "4", "5", "6", "7", "8", "9");
    static final CoreOption SLOT = new CoreOption(
            "revolve.slot", "Save state", "The slot that states are saved to and loaded from.", SLOTS, SLOTS, "1");

    private final String pid;
    private final String title;
    private final Path file;
    private volatile @Nullable Declared declared;
    private volatile @Nullable ServiceRegistration<?> registration;

    private record Declared(List<CoreOption> options) {}

    CoreOptionsPage(SceneProperties scene, Path file) {
        pid = "libretro." + scene.bundleName();
        title = scene.title();
        this.file = file;
    }

    ServiceRegistration<?> register(BundleContext context) {
        ServiceRegistration<?> registered = context.registerService(MetaTypeProvider.class, this, properties());
        registration = registered;
        return registered;
    }

    private Dictionary<String, Object> properties() {
        return FrameworkUtil.asDictionary(Map.of(METATYPE_PID, getID()));
    }

    void declare(List<CoreOption> options) throws IOException {
        Declared now = new Declared(options);
        if (!now.equals(declared())) {
            declared = now;
            // The event tells those who read the page that it has changed.
            requireNonNull(registration).setProperties(properties());
            Files.createDirectories(requireNonNull(file.getParent()));
            Folders.replace(file, State.of(now).bytes());
        }
    }

    private Declared declared() {
        Declared known = declared;
        if (known == null) {
            known = new Declared(List.of());
            try {
                known = State.of(1, Files.readAllBytes(file)).read(known);
            } catch (IOException | IllegalArgumentException e) {
                // The core will tell them again when it runs.
            }
            declared = known;
        }
        return known;
    }

    static String valueOf(CoreOption option, Values values) {
        return values.getString(option.key(), option.usual());
    }

    @Override
    public ObjectClassDefinition getObjectClassDefinition(String id, @Nullable String locale) {
        return this;
    }

    @Override
    public String @Nullable [] getLocales() {
        return null;
    }

    @Override
    public String getID() {
        return pid;
    }

    @Override
    public String getName() {
        return title;
    }

    @Override
    public String getDescription() {
        return "Some of a core's options count only from the game's next start.";
    }

    @Override
    public AttributeDefinition[] getAttributeDefinitions(int filter) {
        return Stream.concat(Stream.of(SCALING, SHAPE, SLOT), declared().options.stream())
                .filter(_ -> filter != OPTIONAL)
                .map(Choice::new)
                .toArray(AttributeDefinition[]::new);
    }

    @Override
    public @Nullable InputStream getIcon(int size) {
        return null;
    }

    private record Choice(CoreOption option) implements AttributeDefinition {
        @Override
        public String getID() {
            return option.key();
        }

        @Override
        public String getName() {
            return option.label();
        }

        @Override
        public String getDescription() {
            return option.description();
        }

        @Override
        public int getCardinality() {
            return 0;
        }

        @Override
        public int getType() {
            return STRING;
        }

        @Override
        public String[] getOptionValues() {
            return option.values().toArray(String[]::new);
        }

        @Override
        public String[] getOptionLabels() {
            return option.valueLabels().toArray(String[]::new);
        }

        @Override
        public String[] getDefaultValue() {
            return new String[] {option.usual()};
        }

        @Override
        public String validate(String value) {
            return option.values().contains(value) ? "" : "It is none of " + option.values();
        }
    }
}
