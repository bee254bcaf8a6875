#include <bough/scenegraph/detail/graft.hpp>

#include <bough/scenegraph/detail/edits.hpp>

#include <bough/framework/detail/registry_access.hpp>

#include "ledgers.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

Identities& identities(Node node) { return NodeAccess::storage(node).ledgers->identities; }

}  // namespace

std::vector<Node> Graft::build(Node under, const std::function<void(Graft&)>& builder) {
    Storage& storage = NodeAccess::storage(under);
    std::vector<Node> tops;
    storage.reclaim_rows();
    storage.freeze([&] {
        Graft graft{under};
        builder(graft);
        tops = graft.commit();
    });
    if (!under || storage.frozen()) return tops;
    for (const auto& column : storage.columns()) {
        if (column->mostly_holes()) column->tidy();
    }
    return tops;
}

Graft::Graft(Node under)
    : under_{under},
      next_serial_{identities(under).next_serial()},
      known_types_{RegistryAccess::type_count(NodeAccess::storage(under).registry)} {}

Graft::~Graft() {
    if (committed_ || !under_) return;
    for (const Node top : tops_) {
        if (top) destroy_at_once(top);
    }
    Storage& storage = NodeAccess::storage(under_);
    for (Row row = many_.begin; row < many_.end; ++row) {
        if (storage.tree.row(storage.layout.slot(row)) == row)
            destroy_at_once(NodeAccess::at_row(storage, row));
    }
    if (stands_in_) {
        for (const auto& relation : storage.ledgers->relations) relation->forget(NodeAccess::slot(under_));
        for (const auto& column : NodeAccess::storage(under_).columns()) {
            if (!column->contains(NodeAccess::row(under_))) continue;
            identities(under_).forget_label({NodeAccess::slot(under_), column.get()});
            column->erase(NodeAccess::row(under_));
        }
    }
    for (const auto& column : std::span{storage.columns()}) {
        if (column->type().is_runtime && column->size() == 0)
            RegistryAccess::forget_if_newer(storage.registry, column->type(), known_types_);
    }
    if (many_.end == 0) identities(under_).rewind(next_serial_);  // Else users' code may have seen the IDs.
}

void Graft::announce_id(std::string_view id) {
    Identities::require_valid(id);
    identities(under_).reserve(id);
}

Node Graft::create(Node parent, std::string_view name, std::string_view id) {
    if (parent != under_) return create_node(parent, name, id);
    make_room(tops_);
    return tops_.emplace_back(create_node(parent, name, id));
}

std::vector<Node> Graft::create_many(std::size_t count, std::span<const Row> parents) {
    Storage& storage = NodeAccess::storage(under_);
    storage.layout.prepare_rows(count);
    storage.tree.prepare_slots(count);
    identities(under_).prepare_nodes(count);
    std::vector<Node> nodes;
    nodes.reserve(count);

    // Nothing below can throw.
    const Row first = storage.layout.row_count();
    const Row top = NodeAccess::row(under_);
    many_ = {first, first + static_cast<Row>(count)};
    const bool floods = parents.empty() && count > 1024;  // Then the index is cheaper to build again.
    if (floods) storage.ledgers->siblings.forget_family(NodeAccess::slot(under_));
    storage.layout.mark_edited(top);
    for (Row i = 0; i < count; ++i) {
        const Row parent = parents.empty() || parents[i] == no_row ? top : first + parents[i];
        const Slot slot = storage.tree.add_child(first + i, storage.layout.slot(parent));
        storage.layout.append(slot, parent);
        if (parent != top) storage.layout.mark_edited(parent);
        if (parent == top && !floods) storage.ledgers->siblings.after_link(slot);
        nodes.push_back(NodeAccess::make(storage, slot));
    }
    identities(under_).add_nodes(nodes);
    return nodes;
}

bool Graft::under_is_empty() const {
    const auto on_node = [&](const auto& column) { return column->contains(NodeAccess::row(under_)); };
    const auto links_it = [slot = NodeAccess::slot(under_)](const auto& relation) {
        return relation->forward().count(slot) + relation->backward().count(slot) > 0;
    };
    return !under_.first_child() &&
           std::ranges::none_of(NodeAccess::storage(under_).ledgers->relations, links_it) &&
           std::ranges::none_of(NodeAccess::storage(under_).columns(), on_node);
}

Node Graft::stand_in_for_root(std::string_view name, std::string_view id) {
    if (!under_is_empty()) return create(under_, name, id);
    stands_in_ = true;
    root_name_ = name;
    root_id_ = id;
    return under_;
}

void Graft::label(const ComponentHandle& component, std::string_view name, std::string_view id) {
    if (!id.empty() && !identities(component.node()).holder_of(id)) component.set_id(id);
    if (!id.empty() || !name.empty()) component.set_name(name);
}

std::vector<Node> Graft::commit() {
    // A node that somebody has named keeps that name and its ID; only a scene's own root takes the file's.
    if (stands_in_ && !under_.parent()) {
        if (under_.name().empty()) under_.set_name(root_name_);
        if (!root_id_.empty() && under_.id() == "#0" && !identities(under_).holder_of(root_id_))
            under_.set_id(root_id_);
    }
    committed_ = true;
    return std::move(tops_);
}

}  // namespace bough::detail
