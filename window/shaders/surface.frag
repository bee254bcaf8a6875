#version 330 core

struct Lamp {
    vec4 place;  // With w = 0, the way to a light that is infinitely far.
    vec3 axis;
    vec3 colour;
    vec2 cone;  // The cosines of the outer and the inner angle.
    float range;
};

uniform Lamp lamps[9];
uniform int lamp_count;

uniform vec4 base_colour;
uniform vec3 emissive;
uniform sampler2D image;  // In sRGB, which OpenGL undoes.
uniform bool has_image;
uniform bool has_normals;
uniform bool is_lit;
uniform bool blends;
uniform float alpha_cutoff;

in vec3 position;
in vec3 normal;
centroid in vec2 texcoord;
in vec4 colour;

out vec4 pixel;

vec3 light_from(Lamp lamp, vec3 facing) {
    vec3 toward = lamp.place.xyz - lamp.place.w * position;
    float squared = dot(toward, toward);
    float fade = clamp(1 - pow(squared / (lamp.range * lamp.range), 2), 0, 1) / squared;
    toward = normalize(toward);
    float in_cone = smoothstep(lamp.cone.x, lamp.cone.y, dot(lamp.axis, -toward));
    return lamp.colour * fade * in_cone * max(dot(facing, toward), 0);
}

vec3 light() {
    vec3 facing = has_normals ? (gl_FrontFacing ? normal : -normal) : cross(dFdx(position), dFdy(position));
    facing = normalize(facing);
    vec3 sum = vec3(0.2 + 0.08 * facing.y);
    for (int i = 0; i < lamp_count; ++i) sum += light_from(lamps[i], facing);
    return min(sum, 1.5);
}

vec3 to_srgb(vec3 linear) {
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
    vec4 surface = base_colour * colour * (has_image ? texture(image, texcoord) : vec4(1));
    vec3 seen = is_lit ? surface.rgb * light() + emissive : surface.rgb;
    if (surface.a < alpha_cutoff) discard;
    pixel = vec4(to_srgb(clamp(seen, 0, 1)), blends ? surface.a : 1);
}
