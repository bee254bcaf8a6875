#pragma once

#include <bough/components/geometry.hpp>

#include "gl.hpp"

#include <array>

namespace bough::detail::window {

/// A Primitive's vertices in the graphics card's memory.
class GpuPrimitive {
public:
    /// The primitive must pass its `check`.
    explicit GpuPrimitive(const Primitive& primitive);

    bool has_normals() const { return has_normals_; }
    bool is_surface() const { return topology_ >= Topology::triangles; }
    void draw() const;

private:
    template <class Vector>
    void upload(GLuint attribute, const std::vector<Vector>& values) const;

    GlVertexArray array_;
    std::array<GlBuffer, 4> attributes_;
    GlBuffer indices_;
    Topology topology_;
    bool has_normals_;
    GLsizei vertex_count_;
    GLsizei index_count_;
};

}  // namespace bough::detail::window
