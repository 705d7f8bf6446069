package dev.revolve.render.assets;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.scene.Values;
import dev.revolve.spi.support.AssetFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;

/** Reads the properties files of an ordinary resource bundle, from the most general to the most particular. */
final class Translations {
    private Translations() {}

    static Values read(AssetFiles files, String baseName, Locale locale) {
        ResourceBundle.Control names = ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        Map<String, String> texts = new HashMap<>();
        for (Locale candidate : names.getCandidateLocales(baseName, locale).reversed()) {
            String path = names.toBundleName(baseName, candidate) + ".properties";
            if (candidate.equals(Locale.ROOT) || files.exists(path)) {
                PropertyResourceBundle file = files.naming("translations", path, () -> parse(files.read(path)));
                file.keySet().forEach(key -> texts.put(key, file.getString(key)));
            }
        }
        return new Values(texts);
    }

    /** As the JDK does: UTF-8, or else Latin-1. */
    private static PropertyResourceBundle parse(byte[] file) {
        try {
            return new PropertyResourceBundle(new ByteArrayInputStream(AssetFiles.withoutMark(file)));
        } catch (IOException | IllegalArgumentException e) {
            throw new AssetException("it is not a properties file (" + e.getMessage() + ")", e);
        }
    }
}
