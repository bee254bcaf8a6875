// The edits that templates and other folders need; the rest are members of Node.
#pragma once

#include <bough/scenegraph/detail/component_handle.hpp>

#include <string_view>

namespace bough::detail {

/// The node gets `id` if that is free, else an automatic one.
Node create_node(Node parent, std::string_view name, std::string_view id);

/// Moves `value`, of that type, into the node.
ComponentHandle put_component(Node node, const TypeInfo& type, void* value);
bool remove_component(Node node, const TypeInfo& type);

/// Throws if `set_parent` would.
void check_move(Node node, Node parent);

/// `set_parent`, with a step to take just before the node moves. If that throws, it stays.
void move_node(Node node, Node parent, void (*prepare)(Node node, Node parent));

/// Does not wait: for a subtree that no running traversal can see.
void destroy_at_once(Node top);

}  // namespace bough::detail
