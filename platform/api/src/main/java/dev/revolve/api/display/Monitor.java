package dev.revolve.api.display;

import java.util.List;

/** A monitor, with its video modes from the largest down. */
public record Monitor(String name, VideoMode desktop, List<VideoMode> modes) {}
