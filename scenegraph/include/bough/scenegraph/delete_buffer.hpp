#pragma once

#include <bough/scenegraph/node.hpp>

#include <vector>

namespace bough {

/// Nodes to destroy later, at a moment of your choosing. Until then they are alive, and are visited.
class DeleteBuffer {
public:
    /// Queuing a node twice, or one that is gone by the time of the purge, is harmless. The root throws.
    void queue(Node node);

    /// Destroys them in the order queued. During a traversal that waits, like any `destroy`.
    void purge();

    bool empty() const { return nodes_.empty(); }

private:
    std::vector<Node> nodes_;
};

/// Destroys many nodes, passing over those that are gone by their turn. If one is a root, it throws and
/// destroys none.
template <class Nodes>
void destroy_all(Nodes&& nodes) {
    DeleteBuffer buffer;
    for (const Node node : nodes) buffer.queue(node);
    buffer.purge();
}

}  // namespace bough
