package dev.revolve.opengl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.Pass;
import dev.revolve.spi.backend.Placement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The shaders for quads, with or without shapes. */
final class QuadProgram {
    private final int program = glCreateProgram();
    private final int placementLocation;
    private final int targetLocation;
    private final int firstLocation;
    private final Placement placed = new Placement();
    private int width;
    private int height;
    private int first;

    QuadProgram(boolean shapes) {
        attach(GL_VERTEX_SHADER, "quad.vert", shapes);
        attach(GL_FRAGMENT_SHADER, "quad.frag", shapes);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new DeviceException("the driver can't link the shaders: "
                    + glGetProgramInfoLog(program).strip());
        }
        placementLocation = glGetUniformLocation(program, "placement");
        targetLocation = glGetUniformLocation(program, "target");
        firstLocation = glGetUniformLocation(program, "first");
        use();
        glUniform1i(glGetUniformLocation(program, "quads"), QuadStream.TEXTURE_UNIT);
    }

    private void attach(int stage, String file, boolean shapes) {
        int shader = glCreateShader(stage);
        try (InputStream source = requireNonNull(QuadProgram.class.getResourceAsStream(file), file)) {
            glShaderSource(
                    shader,
                    "#version 330 core\n" + (shapes ? "#define SHAPES\n" : "")
                            + new String(source.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new DeviceException("the driver can't compile " + file + ": "
                    + glGetShaderInfoLog(shader).strip());
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    void use() {
        glUseProgram(program);
    }

    void place(Placement placement, Pass pass, int firstQuad) {
        if (!placed.sameAs(placement)) {
            placed.set(placement);
            glUniform4f(placementLocation, placement.cos, placement.sin, placement.offsetX, placement.offsetY);
        }
        if (width != pass.width || height != pass.height) {
            width = pass.width;
            height = pass.height;
            glUniform2f(targetLocation, 2f / width, -2f / height);
        }
        if (first != firstQuad) {
            first = firstQuad;
            glUniform1i(firstLocation, firstQuad);
        }
    }

    void close() {
        glDeleteProgram(program);
    }
}
