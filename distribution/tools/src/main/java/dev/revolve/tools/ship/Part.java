package dev.revolve.tools.ship;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One piece of software in an installation.
 *
 * @param licenses SPDX ids, or names where there is none
 * @param location its file in the installation, or that of what holds it
 * @param texts the licence and notice files that came with it
 */
record Part(
        String group,
        String name,
        String version,
        List<String> licenses,
        String copyright,
        String url,
        String purl,
        String location,
        String sha256,
        List<String> texts) {
    String title() {
        return (name + " " + version).strip();
    }

    /** As a CycloneDX component. */
    JsonObject component() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("type", "library");
        json.put("bom-ref", reference());
        json.put("group", group);
        json.put("name", name);
        json.put("version", version);
        json.put("hashes", sha256.isEmpty() ? "" : List.of(new TreeMap<>(Map.of("alg", "SHA-256", "content", sha256))));
        json.put(
                "licenses",
                licenses.isEmpty()
                        ? ""
                        : licenses.stream()
                                .map(license -> Map.of("license", Map.of(isSpdx(license) ? "id" : "name", license)))
                                .toList());
        json.put("copyright", copyright);
        json.put("purl", purl);
        json.put(
                "externalReferences",
                url.isEmpty() ? "" : List.of(new TreeMap<>(Map.of("type", "website", "url", url))));
        json.put("evidence", Map.of("occurrences", List.of(Map.of("location", location))));
        json.values().removeIf(""::equals);
        return new Gson().toJsonTree(json).getAsJsonObject();
    }

    String reference() {
        return location + "#" + name;
    }

    /** A bundle's own header may name any licence, and the schema admits only real ids. */
    private static boolean isSpdx(String license) {
        return license.matches(
                "Apache-2\\.0|MIT(-0|-Modern-Variant)?|BSD-[234]-Clause|EPL-[12]\\.0|MPL-2\\.0|CC0-1\\.0|Zlib|FTL|libpng-2\\.0|Bitstream-Vera|OFL-1\\.1|L?GPL-[23]\\.[01]-(only|or-later|with-classpath-exception)");
    }
}
