#pragma once

#include <bough/components/geometry.hpp>

#include "accessors.hpp"

#include <set>

namespace bough::detail::gltf {

/// A file's meshes, each decoded once, when a node first asks for it. Throws a Fault.
class Meshes {
public:
    Meshes(json::Value file, Surroundings surroundings, std::size_t max_decoded_bytes);

    std::shared_ptr<const Geometry> geometry(json::Value reference);

    /// The kinds of compression for which vertices were left out.
    const std::set<std::string>& compressions() const { return compressions_; }

private:
    Primitive read_primitive(json::Value json);

    /// Empty if the primitive can be read as it is.
    std::string compression_of(json::Value primitive) const;

    Table meshes_;
    Accessors accessors_;
    std::vector<std::shared_ptr<const Geometry>> decoded_;
    std::set<std::string> compressions_;
};

}  // namespace bough::detail::gltf
