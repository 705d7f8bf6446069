package dev.revolve.spi.window;

import java.util.Map;

/** What the bridge found of the displays and the sound devices, by label. A service only in a run that surveys. */
public record HardwareSurvey(Map<String, String> findings) {}
