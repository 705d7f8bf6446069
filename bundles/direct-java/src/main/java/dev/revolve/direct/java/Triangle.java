package dev.revolve.direct.java;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.input.Key;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.DirectFrame;
import dev.revolve.api.scene.DirectScene;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.api.scene.Tick;
import org.lwjgl.opengl.GL33C;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;

/** A direct scene: it draws a turning triangle with its own OpenGL calls. */
@Component(service = Scene.class, scope = ServiceScope.PROTOTYPE)
@SceneInfo(id = "direct-java", title = "Direct OpenGL in Java", hidden = true)
public final class Triangle implements DirectScene {
    private static final String VERTEX = """
            #version 330 core
            uniform vec2 turnAndAspect;
            out vec3 color;
            void main() {
                float angle = turnAndAspect.x + 2.0944 * gl_VertexID;
                color = vec3(equal(ivec3(0, 1, 2), ivec3(gl_VertexID)));
                gl_Position = vec4(0.7 * sin(angle) / turnAndAspect.y, 0.7 * cos(angle), 0, 1);
            }""";
    private static final String FRAGMENT = """
            #version 330 core
            in vec3 color;
            out vec4 pixel;
            void main() { pixel = vec4(color, 1); }""";

    private int program;
    private int vertices;

    @Override
    public void contextCreated(DirectFrame frame) {
        program = GL33C.glCreateProgram();
        attach(GL_VERTEX_SHADER, VERTEX);
        attach(GL_FRAGMENT_SHADER, FRAGMENT);
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL_LINK_STATUS) == 0) {
            throw new IllegalStateException(GL33C.glGetProgramInfoLog(program));
        }
        vertices = GL33C.glGenVertexArrays();
    }

    private void attach(int type, String source) {
        int shader = GL33C.glCreateShader(type);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
        GL33C.glDeleteShader(shader);
    }

    @Override
    public void render(DirectFrame frame) {
        GL33C.glClearColor(0.2f, 0.2f, 0.4f, 1);
        GL33C.glClear(GL_COLOR_BUFFER_BIT);
        GL33C.glUseProgram(program);
        GL33C.glUniform2f(
                GL33C.glGetUniformLocation(program, "turnAndAspect"),
                (float) frame.time(),
                (float) frame.width() / frame.height());
        GL33C.glBindVertexArray(vertices);
        GL33C.glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    @Override
    public void release() {
        GL33C.glDeleteProgram(program);
        GL33C.glDeleteVertexArrays(vertices);
    }

    @Override
    public Command update(Tick tick) {
        return tick.input().pressed(Key.ESCAPE) ? Command.pop() : Command.STAY;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        canvas.text("OpenGL through LWJGL. Esc to leave.", 20, 16, 20, Color.WHITE);
    }
}
