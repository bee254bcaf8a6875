#pragma once

#include <bough/scenegraph/detail/storage/node_access.hpp>
#include <bough/scenegraph/detail/traversal/cursor.hpp>

namespace bough {

/// What a handler can ask of the traversal that called it. Good for that one call.
/// On a lone `accept` there is no traversal: `node()` is false, and `prune` and `stop` do nothing.
class Visit {
public:
    explicit Visit(detail::Cursor& cursor) : cursor_{cursor} {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    Node node() const { return cursor_.storage != nullptr ? cursor_.node() : Node{}; }

    /// 0 at the node where the traversal began.
    std::size_t depth() const {
        if (cursor_.storage == nullptr) return 0;
        return cursor_.in_memory_order ? count_steps_up(*cursor_.storage, cursor_.current_row(), cursor_.top)
                                       : cursor_.depth();
    }

    float dt() const { return cursor_.dt; }

    /// Null if there is none.
    const Event* event() const { return cursor_.event; }

    /// Skips this node's children, unless they have been visited already.
    /// Throws in a system that is declared `independent`, which has no order to rely on.
    void prune() {
        if (cursor_.independent) detail::refuse_independent_prune();
        cursor_.pruned = true;
    }

    /// Ends the traversal: nothing more is called but `leave`, for the nodes that were entered.
    void stop() { cursor_.stopped = true; }

private:
    detail::Cursor& cursor_;
};

}  // namespace bough
