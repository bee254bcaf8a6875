#version 330 core

uniform mat4 local_to_camera;
uniform mat4 projection;
uniform mat3 normal_matrix;
uniform mat3 texture_matrix;

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_texcoord;
layout(location = 3) in vec4 vertex_colour;

// Lighting is done in the camera's space. "centroid" keeps a tile's edge from showing the next one in its image.
out vec3 position;
out vec3 normal;
centroid out vec2 texcoord;
out vec4 colour;

void main() {
    position = (local_to_camera * vec4(vertex_position, 1)).xyz;
    normal = normal_matrix * vertex_normal;
    texcoord = (texture_matrix * vec3(vertex_texcoord, 1)).xy;
    colour = vertex_colour;
    gl_Position = projection * vec4(position, 1);
}
