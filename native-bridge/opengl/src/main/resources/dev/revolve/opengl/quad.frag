uniform sampler2D image;

in vec2 uv; // for a shape, pixels from its centre
flat in vec4 tint;
#ifdef SHAPES
flat in vec4 shape;
#endif

out vec4 color;

void main() {
    color = texture(image, uv) * tint;
#ifdef SHAPES
    if (shape.z >= 0.0) {
        vec2 beyond = abs(uv) - shape.xy + shape.z;
        float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
        // What is thinner than a pixel covers only its share of it.
        float thickness = shape.w > 0.0 ? shape.w : 2.0 * min(shape.x, shape.y);
        color = tint * (clamp(0.5 - distance, 0.0, 1.0) - clamp(0.5 - distance - thickness, 0.0, 1.0));
    } else if (shape.z < -1.5) {
        color = tint;
    }
#endif
}
