layout(location = 0) in vec2 place; // in the sheet; for a shape, pixels from its centre
layout(location = 1) flat in vec4 tint;
#ifdef SHAPES
layout(location = 2) flat in vec4 shape;
#endif
layout(location = 0) out vec4 fragment;

#ifdef CUSTOM
layout(location = 3) in vec2 within;
layout(location = 4) flat in vec4 region;

vec4 image(vec2 uv) {
    vec2 inset = 0.5 / vec2(textureSize(sheet, 0));
    vec4 texel = texture(sheet, clamp(mix(region.xy, region.zw, uv), region.xy + inset, region.zw - inset));
    return shape.z == -1.0 ? straight(texel) : vec4(1.0);
}
#endif

void main() {
    fragment = texture(sheet, place) * tint;
#ifdef OPAQUE
    fragment.a = 1.0;
#endif
#ifdef SHAPES
    float coverage = 1.0;
    if (shape.z != -1.0) {
        fragment = tint;
    }
    if (shape.z >= 0.0) {
        vec2 beyond = abs(place) - shape.xy + shape.z;
        float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
        // What is thinner than a pixel covers only its share of it.
        float thickness = shape.w > 0.0 ? shape.w : 2.0 * min(shape.x, shape.y);
        coverage = clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - thickness, 0.0, 1.0);
    }
#ifdef CUSTOM
    fragment = premultiplied(clamp(shade(within, straight(fragment)), 0.0, 1.0));
#endif
    fragment *= coverage;
#endif
}
