#pragma once

#include <bough/scenegraph/node.hpp>

#include <functional>

namespace bough::detail {

/// `finish` is part of the edit: it runs before any observer, and if it throws there is no copy.
Node clone_subtree(Node original, Node parent, bool switch_on, const std::function<void(Node copy)>& finish);

/// Throws if there is none.
Node node_to_override(Node copy, std::string_view path);

}  // namespace bough::detail
