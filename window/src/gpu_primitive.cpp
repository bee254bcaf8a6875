#include "gpu_primitive.hpp"

namespace bough::detail::window {
namespace {

constexpr GLuint colour_attribute = 3;

template <class Element>
void fill(GLenum target, const GlBuffer& buffer, const std::vector<Element>& elements) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
                 GL_STATIC_DRAW);
}

}  // namespace

template <class Vector>
void GpuPrimitive::upload(GLuint attribute, const std::vector<Vector>& values) const {
    if (values.empty()) return;
    fill(GL_ARRAY_BUFFER, attributes_.at(attribute), values);
    glVertexAttribPointer(attribute, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(attribute);
}

GpuPrimitive::GpuPrimitive(const Primitive& primitive)
    : topology_{primitive.topology},
      has_normals_{!primitive.normals.empty()},
      vertex_count_{static_cast<GLsizei>(primitive.positions.size())},
      index_count_{static_cast<GLsizei>(primitive.indices.size())} {
    glBindVertexArray(array_.name());
    upload(0, primitive.positions);
    upload(1, primitive.normals);
    upload(2, primitive.texcoords);
    upload(colour_attribute, primitive.colours);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_, primitive.indices);
}

void GpuPrimitive::draw() const {
    const auto mode = static_cast<GLenum>(topology_);  // glTF has OpenGL's numbers.
    glBindVertexArray(array_.name());
    glVertexAttrib4f(colour_attribute, 1, 1, 1, 1);  // For a primitive that has none.
    if (index_count_ == 0) return glDrawArrays(mode, 0, vertex_count_);
    glDrawElements(mode, index_count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace bough::detail::window
