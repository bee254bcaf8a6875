#pragma once

#include <bough/components/geometry.hpp>

#include "material_writer.hpp"

namespace bough::detail::gltf {

/// Adds meshes, with their accessors and materials.
class MeshWriter {
public:
    struct Written {
        std::size_t index = 0;
        bool is_exact = true;  ///< Whether reading it gives the same Geometry.
        /// Whether reading it gives the node a Material, and whether that is the same as it has now.
        bool gives_material = false;
        bool is_material_exact = false;
        bool is_skinned = true;  ///< In every primitive.
        std::size_t joints_needed = 0;
    };

    MeshWriter(Output& output, PartWriter& parts, Losses& losses)
        : output_{output}, parts_{parts}, losses_{losses} {}

    /// The mesh of a node that has that Geometry, with the node's Material. None if glTF cannot hold it.
    std::optional<Written> add(Node node, const Geometry& geometry);

private:
    std::optional<Written> write(Node node, const Geometry& geometry,
                                 std::optional<MaterialWriter::Written> common);
    SavedValue write_primitive(Node node, const Geometry& geometry, const Primitive& primitive,
                               std::optional<MaterialWriter::Written> material, Written& mesh);

    Output& output_;
    PartWriter& parts_;
    Losses& losses_;
    MaterialWriter materials_{output_, parts_, losses_};
    std::map<std::pair<const Geometry*, std::optional<std::size_t>>, std::optional<Written>> known_;
};

}  // namespace bough::detail::gltf
