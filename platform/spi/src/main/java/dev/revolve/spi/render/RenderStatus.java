package dev.revolve.spi.render;

/** The device, and the work of the last frame that was drawn. */
public record RenderStatus(
        String api, String device, int drawCalls, int quads, int models, long triangles, int gpuObjects) {}
