// What every stage has. Batches writes the constants.
layout(push_constant) uniform Constants {
    uvec4 v[7];
} constants;

layout(set = 1, binding = 0) uniform sampler2D sheet;

#ifdef VERTEX
layout(set = 0, binding = 0) uniform usamplerBuffer stream;

int firstTexel() {
    return int(constants.v[2].x);
}

vec4 toTarget(vec4 position) {
    vec4 toClip = uintBitsToFloat(constants.v[0]);
    return vec4(position.xy * toClip.xy + toClip.zw * position.w, position.zw);
}
#elif defined(CUSTOM)
vec4 shade(vec2 uv, vec4 color);

float value(int index) {
    return uintBitsToFloat(constants.v[3 + (index >> 2 & 3)][index & 3]);
}
#endif

vec4 unpackColor(uint argb) {
    return vec4(uvec4(argb) >> uvec4(16, 8, 0, 24) & 0xFFu) / 255.0;
}

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 straight(vec4 color) {
    return vec4(color.rgb / max(color.a, 0.0001), color.a);
}
