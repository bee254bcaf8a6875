#include <bough/scenegraph/delete_buffer.hpp>

#include <bough/framework/error.hpp>

#include "first_failure.hpp"

namespace bough {

void DeleteBuffer::queue(Node node) {
    if (!node) return;
    if (!node.parent()) throw Error("cannot destroy the root: destroy its children, or the Scene");
    nodes_.push_back(node);
}

void DeleteBuffer::purge() {
    detail::FirstFailure failure;  // An observer may throw.
    for (const Node node : std::exchange(nodes_, {})) {
        if (node) failure.attempt([&] { node.destroy(); });
    }
    failure.rethrow();
}

}  // namespace bough
