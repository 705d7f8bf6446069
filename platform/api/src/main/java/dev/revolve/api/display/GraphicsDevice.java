package dev.revolve.api.display;

import java.util.List;

/** A GPU as one API offers it, with the colour depths and the numbers of MSAA samples that it can draw with. */
public record GraphicsDevice(String api, String name, List<Integer> colorDepths, List<Integer> samples) {}
