#pragma once

#include <bough/scenegraph/node.hpp>

#include "first_failure.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <exception>
#include <functional>
#include <utility>
#include <vector>

namespace bough::detail {

/// Edits asked for while the scene is frozen, and the tree that they will leave.
class WaitingEdits {
public:
    using Action = std::function<void(Node target)>;

    void push_reorder(Node target, Action action);
    void push_destroy(Node target, Action action);
    void push_move(Node target, Node parent, Action action);
    void push_remove(Node target, const SceneColumn& column, Action action);
    void cancel_remove(Node target, const SceneColumn& column) noexcept;

    /// Whether the node will be gone once the edits so far have been applied.
    bool dooms(Node node) const;

    Node future_parent(Node node) const;
    bool future_subtree_contains(Node top, Node node) const;

    std::size_t size() const { return edits_.size(); }

    /// Words for the edits from number `first` on, such as `destroy /pond/3`.
    std::vector<std::string> describe_from(std::size_t first) const;

    /// Applies one edit, unless its target has gone. Returns false, and starts afresh, once none is left.
    bool apply_next(FirstFailure& failures) noexcept;

private:
    struct Edit {
        const char* verb;
        Node target;
        Action action;                        ///< Empty if cancelled.
        Node parent{};                        ///< Of a move.
        const SceneColumn* column = nullptr;  ///< Of a removal.
        std::size_t earlier = 0;  ///< The same removal, if it was asked for before; else this one.
    };

    struct Fate {
        Node parent;  ///< False if it stays where it is.
        bool destroyed = false;
        bool gains_child = false;
    };

    const Fate& fate(Node node) const;

    /// Whether `test` holds for the node or one of its future ancestors.
    bool any_above(Node node, const std::function<bool(Node)>& test) const;

    std::vector<Edit> edits_;
    boost::unordered_flat_map<Node, Fate, std::hash<Node>> fates_;
    boost::unordered_flat_map<std::pair<std::uint64_t, const SceneColumn*>, std::size_t> removals_;
    std::size_t applied_ = 0;
    bool any_destroy_ = false;
    std::size_t after_last_move_ = 0;
};

}  // namespace bough::detail
