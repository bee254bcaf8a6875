#pragma once

#include <bough/components/geometry.hpp>
#include <bough/scenegraph/node.hpp>

#include "materials.hpp"

#include <set>

namespace bough::detail::gltf {

/// A file's meshes, each decoded once, when a node first asks for it. Throws a Fault.
class Meshes {
public:
    Meshes(json::Value file, Accessors& accessors, Materials& materials);

    /// Adds a Mesh; and a Material, if all its primitives have the same one.
    void add_to(Node node, json::Value reference);

    /// How many joints a skin must have for that mesh.
    std::size_t joints_needed(json::Value reference) { return decoded(reference).joints_needed; }

    /// The kinds of compression for which vertices were left out.
    const std::set<std::string>& compressions() const { return compressions_; }

private:
    struct Decoded {
        std::shared_ptr<const Geometry> geometry;
        std::shared_ptr<const Material> material;
        std::size_t joints_needed = 0;
    };

    const Decoded& decoded(json::Value reference);
    Primitive read_primitive(json::Value json);
    std::vector<Influence> read_influences(json::Value attributes, const Primitive& primitive);

    /// Empty if the primitive can be read as it is.
    std::string compression_of(json::Value primitive) const;

    Table meshes_;
    Accessors& accessors_;
    Materials& materials_;
    std::vector<Decoded> decoded_;
    std::set<std::string> compressions_;
};

}  // namespace bough::detail::gltf
