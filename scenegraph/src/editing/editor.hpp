#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/editing/freeze.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "../naming/naming.hpp"
#include "first_failure.hpp"
#include "waiting_edits.hpp"

#include <span>

namespace bough::detail {

/// Takes part in edits as they happen, with the scene frozen. The feed can tell only of what is over.
class EditListener {
public:
    virtual ~EditListener() = default;

    virtual void before_remove(Node node, const Column& column) = 0;
    virtual void before_destroy(Node top) = 0;

    /// The moment to read the feed: no traversal is running.
    virtual void between_edits() noexcept = 0;

    /// The scene's nodes are about to go, and there will be no further call.
    virtual void before_end(Node root) = 0;

    /// What it threw. That holds up no edit.
    FirstFailure failure;
};

/// Links between nodes that are kept outside the tree, and that end or are copied with their nodes.
class NodeLinks {
public:
    virtual ~NodeLinks() = default;

    virtual bool has_any(Slot slot) const = 0;
    virtual void forget(Slot slot) noexcept = 0;

    /// Gives each copy the links that start at its original, to the `counterpart` of their targets.
    virtual void copy(std::span<const Row> originals, std::span<const Node> copies,
                      const std::function<Node(Node)>& counterpart) const = 0;
};

/// What every edit of one scene has to keep in step.
struct Editor {
    explicit Editor(Storage& scene);

    /// Throws if the node is gone.
    [[BOUGH_ALWAYS_INLINE]] static Editor& of(Node node) { return of(NodeAccess::storage(node)); }
    static Editor& of(const Storage& scene) { return *static_cast<Editor*>(scene.state_at_hand); }

    /// Returns whether any reader took it.
    [[BOUGH_ALWAYS_INLINE]] bool record(EditKind kind, Slot node, Slot other) noexcept {
        return feed.wants(kind) &&
               feed.record({kind, NodeAccess::make(storage, node), NodeAccess::make(storage, other)});
    }

    /// Has the processor fetch what an edit of the node in that slot will need. GCC drops a call that does
    /// no more than that, so each of these is inlined.
    [[BOUGH_ALWAYS_INLINE]] void prefetch(Slot slot) const {
        storage.tree.prefetch(slot);
        storage.kinds.prefetch(slot);
        naming.identities.prefetch(slot);
    }

    /// Lets the listener read the feed now, unless the scene is frozen.
    void wake_listener() {
        if (listener != nullptr && !storage.frozen()) freeze(storage, [] {});
    }

    Storage& storage;
    ChangeFeed& feed;
    Naming& naming;
    WaitingEdits waiting;
    EditListener* listener = nullptr;
    NodeLinks* links = nullptr;
};

}  // namespace bough::detail
