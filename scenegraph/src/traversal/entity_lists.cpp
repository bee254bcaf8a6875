#include <bough/scenegraph/detail/traversal/entity_lists.hpp>

#include <bough/scenegraph/detail/traversal/filter.hpp>

#include "../naming/naming.hpp"
#include "switched_off.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

/// Appends the nodes that pass, in the order of their creation.
void collect(Storage& storage, std::span<const Handler> terms, const RowSet& left_out,
             std::vector<Node>& nodes) {
    const Column* lead =
        storage.columns.find(*std::ranges::find_if(terms, is_required, &Handler::role)->type);
    if (lead == nullptr) return;

    const Filter filter{storage, terms, nullptr, false};
    SwitchedOff switched_off{storage};
    const auto first = static_cast<std::ptrdiff_t>(nodes.size());
    lead->for_each_block([&](Row index) {
        for (const Row bit : Bits{filter.passing(index) & ~left_out.block(index)}) {
            const Row row = index * block_rows + bit;
            if (!switched_off.contains(row)) nodes.push_back(NodeAccess::at_row(storage, row));
        }
    });
    const auto birth = [&naming = storage.state<Naming>()](Node node) { return naming.birth_order(node); };
    const std::ranges::subrange found{nodes.begin() + first, nodes.end()};
    if (!std::ranges::is_sorted(found, {}, birth)) std::ranges::sort(found, {}, birth);
}

}  // namespace

NodeRange nodes_with_any(const Scene& scene, std::span<const TypeInfo* const> types) {
    Storage& storage = storage_of(scene);
    RowSet left_out;
    std::vector<Node> nodes;
    for (const TypeInfo* type : types) {
        for (const Node listed : nodes) left_out.add(NodeAccess::row(listed));
        collect(storage, std::array{Handler{.type = type}}, left_out, nodes);
    }
    return NodeRange{std::move(nodes)};
}

NodeRange nodes_passing(const Scene& scene, std::span<const Handler> terms) {
    Storage& storage = storage_of(scene);
    std::vector<Node> nodes;
    collect(storage, terms, {}, nodes);
    return NodeRange{std::move(nodes)};
}

}  // namespace bough::detail
