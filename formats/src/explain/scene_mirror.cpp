#include "scene_mirror.hpp"

#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>
#include <bough/formats/detail/drawing.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include "recording.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

std::optional<glm::mat4x3> local_matrix(Node node) {
    const auto transform = node.try_get<const Transform>();
    if (!transform) return std::nullopt;
    glm::mat3 linear = glm::mat3_cast(transform->rotation);
    for (int axis = 0; axis < 3; ++axis) linear[axis] *= transform->scale[axis];
    if (const auto shear = node.try_get<const Shear>()) linear *= shear->matrix;
    return glm::mat4x3{linear[0], linear[1], linear[2], transform->translation};
}

/// The top node stands in for its ancestors, which the page does not have.
std::optional<glm::mat4x3> top_matrix(Node top) {
    const glm::mat4 world = world_matrix(top);
    if (world == glm::mat4{1} && !top.has<Transform>()) return std::nullopt;
    return glm::mat4x3{world};
}

}  // namespace

std::optional<std::size_t> SceneMirror::index_of(Node node) const {
    const auto found = indices_.find(node);
    return found == indices_.end() ? std::nullopt : std::optional{found->second};
}

void SceneMirror::update_all() {
    std::vector<bool> seen(states_.size());
    if (top_) {
        std::vector<std::size_t> rank_at_depth;  // That of the previous sibling.
        std::size_t left_out = 0;
        for_each_node(top_, [&](Node node, std::size_t depth) {
            rank_at_depth.resize(depth + 1);
            const auto index = admit(node);
            if (!index) {
                ++left_out;
                return;
            }
            rank_at_depth[depth] = refresh(node, *index, rank_at_depth[depth]);
            if (*index < seen.size()) seen[*index] = true;
        });
        nodes_left_out_ = std::max(nodes_left_out_, left_out);
    }
    for (std::size_t index = 0; index < seen.size(); ++index) {
        if (!seen[index]) set_state(index, std::nullopt);
    }
}

void SceneMirror::update(Node node) {
    if (!node) return;
    if (const auto index = admit(node)) refresh(node, *index, 0);
}

/// The node's index, unless there is no room for it or the page does not show its parent.
std::optional<std::size_t> SceneMirror::admit(Node node) {
    if (node != top_) {
        const auto parent = index_of(node.parent());
        if (!parent || !states_[*parent]) return std::nullopt;
    }
    if (const auto index = index_of(node)) return index;
    if (states_.size() >= max_nodes_) return std::nullopt;
    states_.emplace_back();
    return indices_[node] = states_.size() - 1;
}

/// Returns the node's rank. It keeps its old one if it can, so that one edit makes few changes.
std::size_t SceneMirror::refresh(Node node, std::size_t index, std::size_t previous_rank) {
    const std::optional<page::NodeState>& old = states_[index];
    const std::size_t rank = old && old->rank > previous_rank ? old->rank : ++last_rank_;

    page::NodeState state;
    if (node != top_) state.parent = index_of(node.parent());
    state.rank = rank;
    state.name = printable(node == top_ && node.name().empty() ? to_string(node) : node.name());
    for (const AnyRef& component : components_of(node)) state.components.push_back(component.type());
    state.matrix = node == top_ ? top_matrix(node) : local_matrix(node);
    state.doomed = node.doomed();
    set_state(index, std::move(state));
    return rank;
}

void SceneMirror::set_state(std::size_t index, std::optional<page::NodeState> state) {
    if (states_[index] == state) return;
    changes_.push_back(page::change_json(index, state));
    states_[index] = std::move(state);
}

}  // namespace bough::detail
