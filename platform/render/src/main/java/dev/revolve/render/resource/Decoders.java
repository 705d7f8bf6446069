package dev.revolve.render.resource;

import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.ModelReader;
import java.util.function.Supplier;

/** What turns files into resources. The reader of models is started by its first use. */
public record Decoders(Media media, Supplier<ModelReader> models) {}
