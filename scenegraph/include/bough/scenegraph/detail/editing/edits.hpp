// The edits that templates and other features need; the rest are members of Node.
#pragma once

#include <bough/scenegraph/detail/storage/component_handle.hpp>

#include <functional>
#include <span>
#include <string_view>

namespace bough::detail {

/// The node gets `id` if that is free, else an automatic one.
Node create_node(Node parent, std::string_view name, std::string_view id);

/// Makes the node the last of its siblings. Waits.
void move_last(Node node);

/// Moves `value`, of that type, into the node.
ComponentHandle put_component(Node node, const TypeInfo& type, void* value);
/// Gives a component to each of the nodes that `SubtreeBuilder::create_many` has just made, and returns the
/// array.
std::byte* put_many(std::span<const Node> nodes, const TypeInfo& type,
                    const std::function<void(void* places)>& construct);

bool remove_component(Node node, const TypeInfo& type);

/// Does not wait, and tells no observer: for a component that no running traversal can see.
void remove_at_once(Node node, Column& column);

/// Does not wait, and tells no observer: for a subtree that no running traversal can see.
void destroy_at_once(Node top);

/// Tells the observers that all the scene's nodes are leaving. What they throw is dropped.
void announce_end(Storage& storage) noexcept;

}  // namespace bough::detail
