// The edits that templates and other folders need; the rest are members of Node.
#pragma once

#include <bough/scenegraph/detail/component_handle.hpp>

#include <string_view>

namespace bough::detail {

/// The node gets `id` if that is free, else an automatic one.
Node create_node(Node parent, std::string_view name, std::string_view id);

/// Moves `value`, of that type, into the node.
ComponentHandle put_component(Node node, const TypeInfo& type, void* value);
/// Gives a component to each of the nodes that `Graft::create_many` has just made, and returns the array.
std::byte* put_many(std::span<const Node> nodes, const TypeInfo& type,
                    const std::function<void(void* places)>& construct);

bool remove_component(Node node, const TypeInfo& type);

/// Throws if `set_parent` would.
void check_move(Node node, Node parent);

/// `set_parent`, with a step to take just before the node moves. If that throws, it stays.
void move_node(Node node, Node parent, void (*prepare)(Node node, Node parent));

/// Does not wait, and tells no observer: for a subtree that no running traversal can see.
void destroy_at_once(Node top);

/// Tells the observers that all the scene's nodes are leaving. What they throw is dropped.
void announce_end(Storage& storage) noexcept;

}  // namespace bough::detail
