#pragma once

#include "gl.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <string>

namespace bough::detail::window {

/// The program in the shaders folder, with which everything is drawn.
class Shader {
public:
    Shader();
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;
    ~Shader() { glDeleteProgram(program_); }

    void use() const { glUseProgram(program_); }

    void set(const std::string& name, bool value) const { glUniform1i(place(name), value ? 1 : 0); }
    void set(const std::string& name, int value) const { glUniform1i(place(name), value); }
    void set(const std::string& name, float value) const { glUniform1f(place(name), value); }
    void set(const std::string& name, glm::vec2 value) const { glUniform2fv(place(name), 1, &value.x); }
    void set(const std::string& name, glm::vec3 value) const { glUniform3fv(place(name), 1, &value.x); }
    void set(const std::string& name, glm::vec4 value) const { glUniform4fv(place(name), 1, &value.x); }
    void set(const std::string& name, const glm::mat3& value) const {
        glUniformMatrix3fv(place(name), 1, GL_FALSE, glm::value_ptr(value));
    }
    void set(const std::string& name, const glm::mat4& value) const {
        glUniformMatrix4fv(place(name), 1, GL_FALSE, glm::value_ptr(value));
    }

private:
    GLint place(const std::string& name) const { return glGetUniformLocation(program_, name.c_str()); }
    void attach(GLenum stage, std::string_view source) const;

    GLuint program_ = glCreateProgram();
};

}  // namespace bough::detail::window
