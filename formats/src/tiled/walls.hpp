#pragma once

#include <bough/formats/load.hpp>

namespace bough::detail::tiled {

/// Marks the layers that the options name as walls, passes such flags down to what is in a layer, and gives
/// each object's Collider its shape. Throws if a name is no layer's.
void make_walls(Node map, const std::string& file_name, const LoadOptions& options);

}  // namespace bough::detail::tiled
