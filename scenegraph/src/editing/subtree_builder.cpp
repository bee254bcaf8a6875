#include <bough/scenegraph/subtree_builder.hpp>

#include <bough/framework/detail/registry/registry_access.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/detail/naming/labels.hpp>

#include "array_copy.hpp"
#include "editor.hpp"

#include <algorithm>

namespace bough {
namespace {

using namespace detail;

Identities& identities(Node node) { return Naming::of(node).identities; }

}  // namespace

std::vector<Node> SubtreeBuilder::build(Node under, const std::function<void(SubtreeBuilder&)>& work) {
    Storage& storage = NodeAccess::storage(under);
    std::vector<Node> tops;
    storage.reclaim_rows();
    freeze(storage, [&] {
        SubtreeBuilder builder{under};
        work(builder);
        tops = builder.commit();
    });
    return tops;
}

SubtreeBuilder::SubtreeBuilder(Node under)
    : under_{under},
      first_new_row_{NodeAccess::storage(under).layout.row_count()},
      next_serial_{identities(under).next_serial()},
      labels_{identities(under).record_count()},
      known_types_{RegistryAccess::type_count(NodeAccess::storage(under).registry)} {}

SubtreeBuilder::~SubtreeBuilder() {
    if (committed_ || !under_) return;
    for (const Node top : tops_) {
        if (top) destroy_at_once(top);
    }
    Storage& storage = NodeAccess::storage(under_);
    for (Row row = many_.begin; row < many_.end; ++row) {
        if (!storage.layout.is_destroyed(row)) destroy_at_once(NodeAccess::at_row(storage, row));
    }
    if (stands_in_) {
        if (NodeLinks* links = Editor::of(under_).links) links->forget(NodeAccess::slot(under_));
        for (std::size_t i = 0; under_ && i < storage.columns.all().size();
             ++i) {  // A destructor may add one.
            Column& column = *storage.columns.all()[i];
            if (column.contains(NodeAccess::row(under_)))
                FirstFailure{}.attempt([&] { remove_at_once(under_, column); });
        }
    }
    RegistryAccess::forget_newer(storage.registry, known_types_, [&storage](const TypeInfo& type) {
        const Column* column = storage.columns.find(type);
        return type.is_runtime && column != nullptr && column->size() == 0;
    });
    if (under_ && !ids_may_have_been_seen()) identities(under_).rewind(next_serial_);
}

bool SubtreeBuilder::ids_may_have_been_seen() const {
    const Storage& storage = NodeAccess::storage(under_);
    for (Row row = first_new_row_; row < storage.layout.row_count(); ++row) {
        if (!storage.layout.is_destroyed(row)) return true;  // Somebody else has made it.
    }
    return many_.end != 0 || identities(under_).record_count() != labels_;
}

void SubtreeBuilder::reserve_id(std::string_view id) {
    Identities::require_valid(id);
    identities(under_).reserve(id);
}

Node SubtreeBuilder::create(Node parent, std::string_view name, std::string_view id) {
    if (parent != under_) {
        if (&NodeAccess::storage(parent) == &NodeAccess::storage(under_) &&
            NodeAccess::row(parent) >= first_new_row_)
            return create_node(parent, name, id);
        throw Error("cannot build under " + in_quotes(to_string(parent)) +
                    ": it is no part of what is being built under " + in_quotes(to_string(under_)));
    }
    make_room(tops_);
    return tops_.emplace_back(create_node(parent, name, id));
}

std::vector<Node> SubtreeBuilder::create_many(std::size_t count, std::span<const Row> parents) {
    if (many_.end != 0) throw Error("cannot create many nodes twice in one build");
    bool parents_fit = parents.empty() || parents.size() == count;
    for (std::size_t i = 0; i < parents.size(); ++i) parents_fit &= parents[i] < i || parents[i] == no_row;
    if (!parents_fit)
        throw Error("cannot create these nodes: each needs an earlier one, or no_row, as its parent");

    Editor& editor = Editor::of(under_);
    Storage& storage = editor.storage;
    std::size_t first_children = 1;  // Only one that follows its parent can add to the depth of what is open.
    for (std::size_t i = 1; i < parents.size(); ++i) first_children += parents[i] == i - 1 ? 1 : 0;
    storage.layout.prepare_rows(count, first_children);
    storage.tree.prepare_slots(count);
    identities(under_).prepare_nodes(count);
    std::vector<Node> nodes;
    nodes.reserve(count);

    // Nothing below can throw.
    const Row first = storage.layout.row_count();
    const Row top = NodeAccess::row(under_);
    many_ = {first, first + static_cast<Row>(count)};
    const bool floods = parents.empty() &&
                        count > 1024 + storage.tree.size() / 4;  // Then the index is cheaper to build again.
    if (floods) editor.naming.siblings.forget_family(NodeAccess::slot(under_));
    for (Row i = 0; i < count; ++i) {
        const Row parent = parents.empty() || parents[i] == no_row ? top : first + parents[i];
        const Slot slot = storage.tree.add_child(first + i, storage.layout.slot(parent));
        storage.layout.append(slot, parent);
        if (parent == top && !floods) editor.naming.siblings.after_link(slot);
        nodes.push_back(NodeAccess::make(storage, slot));
    }
    identities(under_).add_nodes(nodes);
    if (editor.feed.wants(EditKind::created)) {
        for (const Node node : nodes) editor.feed.record({EditKind::created, node, node.parent()});
    }
    return nodes;
}

void* SubtreeBuilder::add_to_many(std::span<const Node> nodes, const TypeInfo& type, void* value) {
    if (nodes.size() != many_.end - many_.begin)
        throw Error("cannot add to these nodes at once: they are not all that create_many made");
    if (type.copy_construct == nullptr)
        throw Error("cannot give many nodes a " + type.name + ": it cannot be copied");
    if (nodes.empty()) return nullptr;
    return put_many(nodes, type, [&](void* places) {
        copy_into_array(type, nodes.size(), static_cast<std::byte*>(places),
                        [&](std::size_t) { return value; });
    });
}

bool SubtreeBuilder::under_is_empty() const {
    const Editor& editor = Editor::of(under_);
    const Row row = NodeAccess::row(under_);
    return !under_.first_child() &&
           (editor.links == nullptr || !editor.links->has_any(NodeAccess::slot(under_))) &&
           std::ranges::none_of(editor.storage.columns.around(row),
                                [&](const Column* column) { return column->contains(row); });
}

Node SubtreeBuilder::stand_in_for_root(std::string_view name, std::string_view id) {
    if (!under_is_empty()) return create(under_, name, id);
    stands_in_ = true;
    root_name_ = name;
    root_id_ = id;
    return under_;
}

void SubtreeBuilder::label(Node node, const TypeInfo& type, std::string_view name, std::string_view id) {
    if (id.empty() && name.empty()) return;
    const ComponentHandle component = ComponentHandle::find(node, type);
    if (component.empty()) refuse_missing_component(node, type);
    if (!id.empty() && !identities(node).holder_of(id)) set_component_id(component, id);
    set_component_name(component, name);
}

std::vector<Node> SubtreeBuilder::commit() {
    // A node that somebody has named keeps that name and its ID; only a scene's own root takes the file's.
    if (stands_in_ && !under_.parent()) {
        if (under_.name().empty()) under_.set_name(root_name_);
        if (!root_id_.empty() && under_.id() == "#0" && !identities(under_).holder_of(root_id_))
            under_.set_id(root_id_);
    }
    committed_ = true;
    return std::move(tops_);
}

}  // namespace bough
