package dev.revolve.launcher.spi;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the game calls itself.
 *
 * @param icon a PNG file for the window, if it has one
 */
public record Brand(String name, @Nullable Path icon) {}
