#pragma once

#include <bough/scenegraph/node.hpp>

#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace bough {

/// Some nodes, as they were when the range was made, so the scene is safe to edit while you loop.
/// A node that has since been destroyed is skipped, and so is a child that has left its parent.
class NodeRange {
    using Nodes = std::shared_ptr<const std::vector<Node>>;  ///< Null if there are none.

public:
    /// It keeps its nodes, so it may outlive the range, and be compared with one from another call that gave
    /// the same nodes.
    class Iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = Node;
        using difference_type = std::ptrdiff_t;
        using reference = const Node&;
        using pointer = const Node*;

        Iterator() = default;

        const Node& operator*() const { return *at_; }
        const Node* operator->() const { return at_; }
        bool operator==(const Iterator& other) const {
            if (at_ == end_ || other.at_ == other.end_) return at_ == end_ && other.at_ == other.end_;
            return at_ - first_ == other.at_ - other.first_ && *at_ == *other.at_;
        }

        Iterator& operator++() {
            ++at_;
            return skip_gone();
        }
        Iterator& operator--() {
            --at_;
            while (at_ != first_ && gone()) --at_;
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, ++Iterator{*this}); }
        Iterator operator--(int) { return std::exchange(*this, --Iterator{*this}); }

    private:
        friend class NodeRange;

        Iterator(const NodeRange& range, bool at_end) : nodes_{range.nodes_}, parent_{range.parent_} {
            if (!nodes_) return;
            first_ = nodes_->data();
            end_ = first_ + nodes_->size();
            at_ = at_end ? end_ : first_;
            skip_gone();
        }

        bool gone() const { return !at_->alive() || (parent_ != Node{} && at_->parent() != parent_); }
        Iterator& skip_gone() {
            while (at_ != end_ && gone()) ++at_;
            return *this;
        }

        Nodes nodes_;
        const Node* first_ = nullptr;
        const Node* at_ = nullptr;
        const Node* end_ = nullptr;
        Node parent_;
    };
    using value_type = Node;
    using iterator = Iterator;
    using const_iterator = Iterator;

    explicit NodeRange(std::vector<Node> nodes = {}) : NodeRange{std::move(nodes), {}} {}

    Iterator begin() const { return {*this, false}; }
    Iterator end() const { return {*this, true}; }

    bool empty() const { return begin() == end(); }

    /// Counts the nodes that are left.
    std::size_t size() const { return static_cast<std::size_t>(std::distance(begin(), end())); }

    // False if the range is empty.
    Node front() const { return empty() ? Node{} : *begin(); }
    Node back() const { return empty() ? Node{} : *--end(); }

private:
    friend class Node;

    NodeRange(std::vector<Node> nodes, Node parent)
        : nodes_{nodes.empty() ? nullptr : std::make_shared<const std::vector<Node>>(std::move(nodes))},
          parent_{parent} {}

    Nodes nodes_;
    Node parent_;  ///< Set in a range of children.
};

}  // namespace bough

/// @cond
// Its size can shrink while an algorithm is at work.
template <>
inline constexpr bool std::ranges::disable_sized_range<bough::NodeRange> = true;
/// @endcond
