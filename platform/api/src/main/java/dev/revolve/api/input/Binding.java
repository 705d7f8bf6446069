package dev.revolve.api.input;

import java.util.List;

/** The controls that an action of a scene has now. */
public record Binding(String sceneId, String sceneTitle, String action, List<Control> controls) {}
