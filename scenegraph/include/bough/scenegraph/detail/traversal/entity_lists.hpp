// Lists of nodes in the order of their creation, without those that are switched off.
#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/scenegraph/node_range.hpp>

#include <span>

namespace bough::detail {

/// Those that have the first type, then the others that have the second, and so on.
NodeRange nodes_with_any(const Scene& scene, std::span<const TypeInfo* const> types);

NodeRange nodes_passing(const Scene& scene, std::span<const Handler> terms);

}  // namespace bough::detail
