#pragma once

#include <bough/components/geometry.hpp>
#include <bough/scenegraph/node.hpp>

#include "extras.hpp"
#include "materials.hpp"

#include <set>

namespace bough::detail::gltf {

/// How many joints a skin must have for it.
std::size_t joints_followed(const Primitive& primitive);

/// A file's meshes, each decoded once, when a node first asks for it. Throws a Fault.
class Meshes {
public:
    Meshes(const Tables& tables, Accessors& accessors, Materials& materials, Carrier& carrier);

    /// Adds the Mesh that a node's JSON names; a Material, if all its primitives have the same one; and
    /// MorphWeights, if it has targets.
    void add_to(Node node, json::Value json, const Wanted& wanted);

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

    /// Empty if the primitive can be read as it is.
    std::string compression_of(json::Value primitive) const;

    const Table& meshes_;
    Accessors& accessors_;
    Materials& materials_;
    Carrier& carrier_;
    std::vector<Decoded> decoded_;
    std::unordered_map<std::string, std::size_t> first_with_json_;  ///< Equal entries share a Geometry.
    std::set<std::string> compressions_;
};

}  // namespace bough::detail::gltf
