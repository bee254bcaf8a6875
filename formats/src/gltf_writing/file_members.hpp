#pragma once

#include "part_writer.hpp"

namespace bough::detail::gltf {

/// `asset`, `scene` and `scenes`, and whatever else the nodes' files said of themselves. Where two files
/// differ, the first counts, but for their copyrights and their other scenes.
SavedValue file_members(const NodeNumbers& nodes, Output& output, PartWriter& parts, Losses& losses);

}  // namespace bough::detail::gltf
