#include "hierarchy.hpp"

#include <bough/framework/text.hpp>

namespace bough::detail::gltf {

Hierarchy::Hierarchy(const Table& nodes) : nodes_{nodes}, links_(nodes.size()) {
    for (Index node = 0; node < nodes.size(); ++node) {
        Index* link = &links_[node].first_child;
        for (const json::Value reference : list_at(nodes[node], "children")) {
            const auto child = static_cast<Index>(nodes.index_from(reference));
            if (child == node) reference.fail(describe(node) + " is its own child, which is a cycle");
            if (parent(child) != none) {
                reference.fail(describe(child) + " cannot have a second parent: it is already a child of " +
                               describe(parent(child)));
            }
            links_[child].parent = node;
            *link = child;
            link = &links_[child].next_sibling;
        }
    }
    refuse_cycles();
}

std::vector<Hierarchy::Index> Hierarchy::pre_order(std::optional<json::Value> scene) const {
    std::vector<Index> order;
    if (!scene) {
        for (Index node = 0; node < links_.size(); ++node) {
            if (parent(node) == none) append_subtree(node, order);
        }
        return order;
    }
    std::vector<bool> listed(links_.size());
    for (const json::Value reference : list_at(*scene, "nodes")) {
        const auto top = static_cast<Index>(nodes_.index_from(reference));
        if (listed[top]) reference.fail("the scene lists " + describe(top) + " twice");
        if (parent(top) != none) {
            reference.fail(describe(top) + " cannot be at the top of a scene: its parent is " +
                           describe(parent(top)));
        }
        listed[top] = true;
        append_subtree(top, order);
    }
    return order;
}

void Hierarchy::append_subtree(Index top, std::vector<Index>& order) const {
    for (Index node = top; node != none;) {
        order.push_back(node);
        if (links_[node].first_child != none) {
            node = links_[node].first_child;
            continue;
        }
        while (node != top && links_[node].next_sibling == none) node = parent(node);
        node = links_[node].next_sibling;
    }
}

std::string Hierarchy::describe(Index node) const {
    const auto name = nodes_[node].is(json::Kind::object) ? nodes_[node].find("name") : std::nullopt;
    return "node " + std::to_string(node) +
           (name && name->is(json::Kind::string) ? " " + in_quotes(name->string()) : "");
}

void Hierarchy::refuse_cycles() const {
    std::vector<Index> climbed_from(links_.size(), none);
    for (Index start = 0; start < links_.size(); ++start) {
        Index node = start;
        for (; node != none && climbed_from[node] == none; node = parent(node)) climbed_from[node] = start;
        if (node == none || climbed_from[node] != start) continue;
        nodes_[node].fail("the children form a cycle: " + describe(node) + " is both above and below " +
                          describe(parent(node)));
    }
}

}  // namespace bough::detail::gltf
