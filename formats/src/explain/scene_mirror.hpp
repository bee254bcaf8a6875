#pragma once

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/node.hpp>

#include "node_state.hpp"

#include <unordered_map>
#include <utility>

namespace bough::detail {

/// Remembers what the page knows of a subtree, so that only the differences need be written.
/// A node's index is the order in which it was first seen; those past `max_nodes` are left out.
class SceneMirror {
public:
    SceneMirror(Node top, std::size_t max_nodes) : top_{top}, max_nodes_{max_nodes} {}

    /// Looks at every node, and so finds those that were moved or destroyed too.
    void update_all();

    /// Looks at one node, which is new or has kept its place.
    void update(Node node);

    /// The changes found since the last call, as JSON.
    std::vector<std::string> take_changes() { return std::exchange(changes_, {}); }

    std::optional<std::size_t> index_of(Node node) const;

    /// The most that were missing at one time.
    std::size_t nodes_left_out() const { return nodes_left_out_; }

private:
    std::optional<std::size_t> admit(Node node);
    std::size_t refresh(Node node, std::size_t index, std::size_t previous_rank);
    void set_state(std::size_t index, std::optional<page::NodeState> state);

    Node top_;
    std::size_t max_nodes_;
    std::unordered_map<Node, std::size_t> indices_;
    std::vector<std::optional<page::NodeState>> states_;  ///< By index; empty where the node is gone.
    std::vector<std::string> changes_;
    std::size_t last_rank_ = 0;
    std::size_t nodes_left_out_ = 0;
};

}  // namespace bough::detail
