#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

namespace bough::detail::window {

/// Owns one OpenGL object of the kind that `Make` and `Free` are for.
template <void (*Make)(GLsizei, GLuint*), void (*Free)(GLsizei, const GLuint*)>
class GlObject {
public:
    GlObject() { Make(1, &name_); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { Free(1, &name_); }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace bough::detail::window
