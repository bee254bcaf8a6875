#pragma once

#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// Whether it is worth asking without having seen how large the subtree is.
bool is_likely_most_of_scene(Storage& storage, Slot top);

/// Null unless a traversal from `top` would visit all but a few of the scene's nodes.
std::shared_ptr<const MostOfScene> most_of_scene(Storage& storage, Slot top);

}  // namespace bough::detail
