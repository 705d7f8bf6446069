// Makes one corner of a quad, which is two texels in the layout of DrawList.QUAD.
uniform usamplerBuffer quads;
uniform sampler2D image;
uniform vec4 placement; // cos, sin, offset x, offset y
uniform vec2 target;    // from pixels to clip space
uniform int first;

out vec2 uv;
flat out vec4 tint;
#ifdef SHAPES
flat out vec4 shape; // half size, radius and outline in pixels; radius -1 is a sprite, and -2 a plain rectangle
#endif

vec2 turned(vec2 point, vec2 by) {
    return vec2(by.x * point.x - by.y * point.y, by.y * point.x + by.x * point.y);
}

void main() {
    int texel = 2 * (first + (gl_VertexID >> 2));
    vec4 box = uintBitsToFloat(texelFetch(quads, texel));
    uvec4 look = texelFetch(quads, texel + 1);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    uint turn = look.w & 0xFFFFu;

    vec4 color = vec4(look.zzzz >> uvec4(16, 8, 0, 24) & 0xFFu) / 255.0;
    tint = vec4(color.rgb * color.a, color.a);
    uv = mix(vec2(look.x & 0xFFFFu, look.x >> 16), vec2(look.y & 0xFFFFu, look.y >> 16), corner);
    uv /= vec2(textureSize(image, 0));
    vec2 fromCentre = (corner - 0.5) * box.zw;

#ifdef SHAPES
    shape = vec4(0.0, 0.0, -1.0, 0.0);
    if (look.w >> 16 == 0u) {
        // An upright rectangle keeps hard edges, so that tiles meet without a seam.
        shape.z = -2.0;
        if ((look.x | look.y | turn) != 0u) {
            float scale = length(placement.xy);
            vec2 halfSize = 0.5 * abs(box.zw) * scale;
            vec2 rounding = max(uintBitsToFloat(look.xy), 0.0) * scale;
            shape = vec4(halfSize, min(rounding.x, min(halfSize.x, halfSize.y)), rounding.y);
            uv = (2.0 * corner - 1.0) * (halfSize + 1.0); // a pixel more, for the soft edge
            fromCentre = uv / scale;
        }
    }
#endif

    float angle = float(int(turn << 16) >> 16) * (6.28318530718 / 65536.0);
    if (turn != 0u) {
        fromCentre = turned(fromCentre, vec2(cos(angle), sin(angle)));
    }
    vec2 pixel = turned(box.xy + 0.5 * box.zw + fromCentre, placement.xy) + placement.zw;
    gl_Position = vec4(pixel * target + vec2(-1.0, 1.0), 0.0, 1.0);
}
