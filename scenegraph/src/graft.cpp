#include <bough/scenegraph/detail/graft.hpp>

#include <bough/scenegraph/detail/edits.hpp>

#include "ledgers.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

Identities& identities(Node node) { return NodeAccess::storage(node).ledgers->identities; }

}  // namespace

Graft::Graft(Node under) : under_{under}, next_serial_{identities(under).next_serial()} {}

Graft::~Graft() {
    if (committed_ || !under_) return;
    for (const Node top : tops_) {
        if (top) destroy_at_once(top);
    }
    if (stands_in_) {
        for (const auto& column : NodeAccess::storage(under_).columns()) {
            if (!column->contains(NodeAccess::row(under_))) continue;
            identities(under_).forget_label({NodeAccess::slot(under_), column.get()});
            column->erase(NodeAccess::row(under_));
        }
    }
    identities(under_).rewind(next_serial_);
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

bool Graft::under_is_empty() const {
    const auto on_node = [&](const auto& column) { return column->contains(NodeAccess::row(under_)); };
    return !under_.first_child() && std::ranges::none_of(NodeAccess::storage(under_).columns(), on_node);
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
