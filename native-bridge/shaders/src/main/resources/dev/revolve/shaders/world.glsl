// One space. SpaceReader writes it, with colours in linear light.
layout(std140, set = 0, binding = 1) uniform World {
    mat4 toClip;      // its rows
    vec4 eye;
    vec4 ambient;     // w is the number of lights
    vec4 fogColor;
    vec4 fog;         // its start, and 1 over its depth
    vec4 lights[128]; // a place and 1 over the range, or a direction and 0; then a colour
} world;

vec3 toLinear(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

vec3 toEncoded(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, greaterThan(light, vec3(0.0031308)));
}
