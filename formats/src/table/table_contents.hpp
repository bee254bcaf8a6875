#pragma once

#include <bough/formats/detail/table_import.hpp>
#include <bough/scenegraph/detail/graft.hpp>

namespace bough::detail {

/// Gives each row's components to a node that a graft has just made. `resolve` finds what a `node` cell
/// names.
void fill_from_table(const ImportedTable& table, std::span<const Node> nodes, Node under, Graft& graft,
                     const LoadOptions& options, const std::function<Node(std::string_view)>& resolve);

}  // namespace bough::detail
