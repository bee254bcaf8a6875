#pragma once

#include <bough/components/skin.hpp>

#include "part_writer.hpp"

namespace bough::detail::gltf {

/// Adds a node's Skin. glTF wants each joint to be there, once, and under a common root; stand-ins see to
/// that. None if glTF cannot hold it.
std::optional<WrittenComponent> add_skin(Node node, Output& output, PartWriter& parts, NodeNumbers& nodes);

}  // namespace bough::detail::gltf
