package dev.revolve.tools.ship;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import dev.revolve.launcher.spi.GameProfile;
import dev.revolve.launcher.spi.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes an installation's third-party notices and its CycloneDX bill of materials. */
final class Notices {
    static final String NOTICES = "THIRD-PARTY-NOTICES.txt";
    static final String SBOM = "sbom.cdx.json";

    private static final String RULE = "\n" + "=".repeat(79) + "\n";

    private Notices() {}

    static void write(Path root, Installation sdk) throws IOException {
        GameProfile profile = GameProfile.load(root);
        List<Part> parts = new PartFinder(root, sdk).find();
        Files.writeString(root.resolve(SBOM), sbom(profile, parts));
        Files.writeString(
                root.resolve(NOTICES), notices(profile, parts, sdk.sdk().resolve("game/licenses")));
    }

    private static String sbom(GameProfile profile, List<Part> parts) {
        Map<String, Object> bom = new LinkedHashMap<>();
        bom.put("bomFormat", "CycloneDX");
        bom.put("specVersion", "1.6");
        bom.put("version", 1);
        bom.put(
                "metadata",
                Map.of(
                        "component",
                        new TreeMap<>(Map.of(
                                "type",
                                "application",
                                "bom-ref",
                                profile.name(),
                                "name",
                                profile.name(),
                                "version",
                                profile.version()))));
        bom.put("components", parts.stream().map(Part::component).toList());
        bom.put(
                "dependencies",
                List.of(new TreeMap<>(Map.of(
                        "ref",
                        profile.name(),
                        "dependsOn",
                        parts.stream().map(Part::reference).toList()))));
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(bom) + "\n";
    }

    private static String notices(GameProfile profile, List<Part> parts, Path licenses) throws IOException {
        StringBuilder text = new StringBuilder(
                profile.describe() + " contains the software below. The texts of the licences follow the list;\n"
                        + "any that does not is at https://spdx.org/licenses/ under its name.\n"
                        + "Jars may have been repacked, and their classes rewritten, to load faster; what they do is unchanged.\n");
        Map<String, Set<String>> owners = new LinkedHashMap<>();
        for (Part part : parts) {
            if (!part.group().equals("dev.revolve")
                    && !(part.licenses().isEmpty()
                            && part.copyright().isEmpty()
                            && part.location().matches("bundles/[^!]*"))) {
                text.append(Stream.of(
                                "\n" + part.title(),
                                "in " + part.location(),
                                String.join(" or ", part.licenses()),
                                part.copyright(),
                                part.url())
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n  ", "", "\n")));
            }
            List<String> texts = new ArrayList<>(part.texts());
            for (String license : part.licenses()) {
                if (license.matches("[\\w.-]+") && Files.exists(licenses.resolve(license + ".txt"))) {
                    texts.add(
                            Files.readString(licenses.resolve(license + ".txt")).strip());
                }
            }
            texts.forEach(each ->
                    owners.computeIfAbsent(each, _ -> new LinkedHashSet<>()).add(part.name()));
        }
        owners.forEach((body, names) -> text.append(RULE)
                .append("For ")
                .append(String.join(", ", names))
                .append(RULE)
                .append('\n')
                .append(body)
                .append('\n'));
        return text.toString();
    }
}
