#pragma once

#include <bough/scenegraph/scene.hpp>

namespace bough::detail {

/// Calls `use(node, depth)` in pre-order. Unlike a traversal it sees new nodes and moves nothing.
template <class Use>
void for_each_node(Node top, Use use) {
    std::size_t depth = 0;
    for (Node node = top;;) {
        use(node, depth);
        if (node.first_child()) {
            node = node.first_child();
            ++depth;
            continue;
        }
        for (; node != top && !node.next_sibling(); --depth) node = node.parent();
        if (node == top) return;
        node = node.next_sibling();
    }
}

/// What drawings call a node: its printable name, else its ID, and `/` for a nameless root.
std::string caption_of(Node node);

}  // namespace bough::detail
