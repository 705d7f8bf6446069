package dev.revolve.spi.backend;

/**
 * A program, translated for every API.
 *
 * @param readsVertices whether it takes the attributes of {@link Device#VERTEX_ATTRIBUTES}
 */
public record ShaderCode(Stage vertex, Stage fragment, boolean readsVertices) {
    /** SPIR-V for Vulkan, and GLSL 3.30. */
    public record Stage(byte[] spirv, String glsl) {}
}
