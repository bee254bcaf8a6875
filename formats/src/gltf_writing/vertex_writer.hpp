#pragma once

#include <bough/components/geometry.hpp>

#include "output.hpp"

namespace bough::detail::gltf {

/// Whether it has vertices, and glTF can be made of them.
bool has_writable_vertices(const Primitive& primitive);

/// Adds the accessors of such a primitive, and names them in its JSON.
struct VertexWriter {
    Output& output;
    const Primitive& primitive;
    SavedValue& json;
    std::uint64_t scope;
    bool is_mended = false;  ///< Whether a value had to be changed to keep a rule of glTF's.
    bool is_padded = false;  ///< Whether something had to be added for that.

    /// The set `own_set` of texture coordinates is the primitive's.
    void write(std::size_t own_set, std::size_t texcoord_sets, std::size_t target_count);

private:
    void put(const std::string& name, std::span<const float> numbers, std::string_view type);
    void write_normals();
    void write_texcoords(std::size_t own_set, std::size_t sets);
    void write_colours();
    void write_influences();
    void write_targets(std::size_t count);
};

}  // namespace bough::detail::gltf
