#include "shader.hpp"

#include <bough/framework/error.hpp>

#include <array>

namespace bough::detail {

std::string_view vertex_shader();
std::string_view fragment_shader();

namespace window {

Shader::Shader() {
    attach(GL_VERTEX_SHADER, vertex_shader());
    attach(GL_FRAGMENT_SHADER, fragment_shader());
    glLinkProgram(program_);
    GLint linked = 0;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked != 0) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
    glDeleteProgram(program_);
    throw Error("cannot draw without a current OpenGL 3.3 context that takes the shaders: " +
                std::string{log.data()});
}

void Shader::attach(GLenum stage, std::string_view source) const {
    const GLuint shader = glCreateShader(stage);
    const char* text =
        source.data();  // NOLINT(bugprone-suspicious-stringview-data-usage): the length follows.
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    glAttachShader(program_, shader);
    glDeleteShader(shader);
}

}  // namespace window
}  // namespace bough::detail
