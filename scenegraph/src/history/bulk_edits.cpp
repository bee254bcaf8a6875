#include "bulk_edits.hpp"

#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../runtime/scene_relations.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

void free_id_for(Editor& editor, Holder claimant, const std::string& id) {
    const std::optional<Holder> holder = editor.naming.identities.holder_of(id);
    if (holder && *holder != claimant) release_label(editor.storage, *holder);
}

/// A node cannot go below one of its own descendants until that has moved out.
void give_parents(std::span<const Placement> placements) {
    std::vector<const Placement*> waiting;
    for (const Placement& placement : placements) {
        if (placement.node.parent() != placement.parent) waiting.push_back(&placement);
    }
    const auto try_to_move = [](const Placement* placement) {
        const bool can = placement->node.can_move_to(placement->parent);
        if (can) placement->node.set_parent(placement->parent);
        return can;
    };
    while (std::erase_if(waiting, try_to_move) > 0) std::ranges::reverse(waiting);
}

}  // namespace

void require_no_traversal(const Scene& scene, const std::string& action) {
    if (scene.frozen())
        throw Error("cannot " + action +
                    " during a traversal, or from an observer: do it between two traversals");
}

void label_node(Node node, const std::string& name, const std::string& id) {
    node.set_name(name);
    if (node.id() == id) return;
    free_id_for(Editor::of(node), {NodeAccess::slot(node)}, id);
    node.set_id(id);
}

void label_component(Node node, const TypeInfo& type, const std::string& name, const std::string& id) {
    const ComponentHandle component = ComponentHandle::find(node, type);
    if (component.empty()) refuse_missing_component(node, type);
    const Holder holder{NodeAccess::slot(node), &component.column()};
    if (id.empty()) {
        if (has_component_id(component)) release_label(NodeAccess::storage(node), holder);
        return;
    }
    free_id_for(Editor::of(node), holder, id);
    set_component_id(component, id);
    set_component_name(component, name);
}

void place_nodes(std::span<const Placement> placements) {
    give_parents(placements);

    // Each goes before its next sibling, once that is in its place.
    boost::unordered_flat_map<Node, const Placement*, std::hash<Node>> unplaced;
    for (const Placement& placement : placements) unplaced.emplace(placement.node, &placement);
    std::vector<const Placement*> run;
    for (const Placement& first : placements) {
        for (auto found = unplaced.find(first.node); found != unplaced.end();
             found = unplaced.find(run.back()->next)) {
            run.push_back(found->second);
            unplaced.erase(found);
        }
        for (; !run.empty(); run.pop_back()) {
            const auto& [node, parent, next] = *run.back();
            next ? node.move_before(next) : move_last(node);
        }
    }
}

std::vector<Node> targets_of(Node source, const RelationType& relation) {
    const auto* table = NodeAccess::storage(source).state<SceneRelations>().find(relation.name);
    return table != nullptr ? neighbours_of(source, (*table)->forward()) : std::vector<Node>{};
}

void set_links(std::span<const WantedLinks> wanted) {
    if (wanted.empty()) return;
    Editor& editor = Editor::of(wanted.front().source);
    auto& relations = editor.storage.state<SceneRelations>();
    for (const auto& [source, relation, targets] : wanted) {
        std::vector<Slot> kept;
        for (const Node target : targets) kept.push_back(NodeAccess::slot(target));
        std::ranges::sort(kept);
        for (const Node old : targets_of(source, *relation)) {
            if (!std::ranges::binary_search(kept, NodeAccess::slot(old)))
                relations.unrelate(NodeAccess::slot(source), *relation, NodeAccess::slot(old));
        }
    }
    for (const auto& [source, relation, targets] : wanted) {
        if (targets_of(source, *relation) == targets) continue;
        for (const Node target : targets)
            relations.relate(NodeAccess::slot(source), *relation, NodeAccess::slot(target), false);
        if (targets_of(source, *relation) == targets) continue;
        for (const Node target : targets)
            relations.move_to_end(NodeAccess::slot(source), *relation, NodeAccess::slot(target));
    }
}

}  // namespace bough::detail
