// Makes one corner of a quad, which is two texels in the layout of DrawLayouts.Quad. Instancing would do as well on a
// GPU, but costs software drivers twice the vertex time.
layout(location = 0) out vec2 place;
layout(location = 1) flat out vec4 tint;
#ifdef SHAPES
// Half size, radius and outline in pixels; radius -1 is a sprite, and -2 a plain rectangle.
layout(location = 2) flat out vec4 shape;
#endif
#ifdef CUSTOM
layout(location = 3) out vec2 within;
layout(location = 4) flat out vec4 region;
#endif

vec2 turned(vec2 point, vec2 by) {
    return vec2(by.x * point.x - by.y * point.y, by.y * point.x + by.x * point.y);
}

void main() {
    vec4 placement = uintBitsToFloat(constants.v[1]);
    int texel = firstTexel() + 2 * (gl_VertexIndex >> 2);
    vec4 box = uintBitsToFloat(texelFetch(stream, texel));
    uvec4 look = texelFetch(stream, texel + 1);
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1);
    uint turn = look.w & 0xFFFFu;

    tint = premultiplied(unpackColor(look.z));
    vec4 edges = vec4(look.x & 0xFFFFu, look.x >> 16, look.y & 0xFFFFu, look.y >> 16) * uintBitsToFloat(constants.v[2].zwzw);
    place = mix(edges.xy, edges.zw, corner);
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
            place = (2.0 * corner - 1.0) * (halfSize + 1.0); // a pixel more, for the soft edge
            fromCentre = place / scale;
        }
    }
#endif
#ifdef CUSTOM
    within = fromCentre / box.zw + 0.5;
    region = edges;
#endif

    float angle = float(int(turn << 16) >> 16) * (6.28318530718 / 65536.0);
    if (turn != 0u) {
        fromCentre = turned(fromCentre, vec2(cos(angle), sin(angle)));
    }
    vec2 pixel = turned(box.xy + 0.5 * box.zw + fromCentre, placement.xy) + placement.zw;
    gl_Position = toTarget(vec4(pixel, 0.5, 1.0));
}
