package dev.revolve.abi.description;

import static dev.revolve.abi.model.In.Field.COLOR;
import static dev.revolve.abi.model.In.Field.HANDLE;
import static dev.revolve.abi.model.In.Field.MODE;

import dev.revolve.abi.model.In;
import dev.revolve.api.hosttable.Doc;

/** The commands of a draw list, numbered from 1. Each integer names its field. The first four floats are the command's values, and
 * the payload is the further ones, or a last array or text. */
public interface DrawCommands {
    @Doc("Starts over with the whole window in one colour.")
    void clear(@In(COLOR) int color);

    @Doc("Sets how later drawing mixes with what is there.")
    void blend(@In(MODE) int blend);

    @Doc("Limits later drawing to a rectangle of the view.")
    void clip(float x, float y, float width, float height);

    @Doc("Puts the world's point x, y at the centre of the view.")
    void camera(float x, float y, float zoom, float rotation);

    @Doc("Draws text, which is wrapped unless the width is 0.")
    void text(
            @In(COLOR) int color,
            @In(MODE) int align,
            @In(HANDLE) int font,
            float x,
            float y,
            float size,
            float width,
            CharSequence text);

    @Doc("Draws later quads through a shader, or with 0 plainly.")
    void shader(@In(HANDLE) int shader, float[] values);

    @Doc("Begins a 3D picture. A field of view of 0 is an orthographic view of that height.")
    void space(
            @In(MODE) int firstInstance,
            float fieldOfView,
            float height,
            float nearest,
            float farthest,
            float eyeX,
            float eyeY,
            float eyeZ,
            float targetX,
            float targetY,
            float targetZ,
            float upX,
            float upY,
            float upZ);

    @Doc("Sets the light that reaches every surface of the space alike.")
    void ambient(@In(COLOR) int color);

    @Doc("Adds a lamp at a point, or with a range of 0 a sun whose light travels that way.")
    void light(@In(COLOR) int color, float x, float y, float z, float range, float intensity);

    @Doc("Fades things into a colour between two distances from the camera.")
    void fog(@In(COLOR) int color, float start, float end);

    @Doc("Adds a shader for the instances that name it.")
    void shading(@In(HANDLE) int shader, float[] values);
}
