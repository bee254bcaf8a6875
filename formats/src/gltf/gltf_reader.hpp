#pragma once

#include <bough/formats/load.hpp>

#include "buffers.hpp"

namespace bough::detail::gltf {

/// Builds the file's default scene; without one, its first; without any, all of its nodes.
std::vector<Node> read(const json::Document& document, const Surroundings& surroundings, Node under);

}  // namespace bough::detail::gltf
