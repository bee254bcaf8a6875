#pragma once

#include <bough/components/geometry.hpp>

#include "accessors.hpp"

namespace bough::detail::gltf {

/// Decodes the attributes, indices and morph targets of a primitive that has a POSITION. Returns the paths of
/// what it has read. Throws a Fault; but a faulty morph target is left empty, and adds to `problems`.
std::vector<std::string> read_vertices(json::Value json, std::uint64_t texcoord_set, Accessors& accessors,
                                       Primitive& primitive, std::vector<std::string>& problems);

}  // namespace bough::detail::gltf
