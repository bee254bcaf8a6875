#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::detail {

/// A Ref without its type. It remembers where the component was, which is right until any in the scene moves.
class ComponentHandle {
public:
    ComponentHandle() = default;

    /// The node must have a component in that column.
    [[BOUGH_ALWAYS_INLINE]] ComponentHandle(Node node, Column& column)
        : node_{node}, column_{&column}, removals_{column.removals.of(NodeAccess::slot(node))} {}

    /// The same, where it is known to lie.
    [[BOUGH_ALWAYS_INLINE]] ComponentHandle(Node node, Column& column, void* address)
        : ComponentHandle{node, column} {
        address_ = address;
        epoch_ = peek(NodeAccess::anchor(node)->epoch);
    }

    /// Empty if the node has no such component. Throws if the node is gone.
    static ComponentHandle find(Node node, const TypeInfo& type) {
        Column* column = NodeAccess::storage(node).columns.find(type);
        if (column == nullptr || !column->contains(NodeAccess::row(node))) return {};
        return {node, *column};
    }

    /// The same for a compiled type, but empty if the node is gone too.
    template <class T>
    [[BOUGH_ALWAYS_INLINE]] static ComponentHandle find(Node node) {
        const TypeKey key = known_key<T>;  // Read before any branch, it can leave the caller's loop.
        const Anchor* anchor = NodeAccess::anchor(node);
        const Generation generation = NodeAccess::generation(node);
        if (anchor == nullptr || anchor->has_revoked(generation)) [[unlikely]] {
            return {};
        }
        const Slot slot = NodeAccess::slot(node);
        FoundComponent found = anchor->shortcuts.find(key, slot, anchor->age_of(generation), stride_of<T>);
        if (found.address == nullptr) {
            const Storage& storage = *anchor->storage;
            found.column = &storage.columns.guess(key);
            if (found.column->key() == key) [[likely]] {
                found.address = found.column->find_loose(storage.tree, slot, generation, stride_of<T>);
            }
        }
        if (found.address == nullptr) [[unlikely]] {
            found = search(*anchor, slot, generation, type_key<T>());
            if (found.address == nullptr) return {};
        }
        return {node, *found.column, found.address};
    }

    [[BOUGH_ALWAYS_INLINE]] bool alive() const {
        return is_fresh() || (node_.alive() && column_->removals.of(NodeAccess::slot(node_)) == removals_);
    }
    bool operator==(const ComponentHandle& other) const {
        return node_ == other.node_ && column_ == other.column_ && removals_ == other.removals_;
    }

    bool empty() const { return column_ == nullptr; }
    Node node() const { return node_; }

    /// It must not be empty, and its scene must be there.
    const Column& column() const { return *column_; }

    /// Null unless it is alive.
    [[BOUGH_ALWAYS_INLINE]] void* address(bool for_writing) const {
        void* component = address_;
        if (!is_fresh()) [[unlikely]] {
            component = locate(NodeAccess::anchor(node_), NodeAccess::slot(node_),
                               NodeAccess::generation(node_), column_, removals_);
            if (component == nullptr) return nullptr;
        }
        if (for_writing) mark_written();
        return known_not_null(component);
    }

private:
    // These take values, so that a handle can stay in registers.
    [[BOUGH_PURE]] static FoundComponent search(const Anchor& anchor, Slot slot, Generation generation,
                                                TypeKey key) noexcept;
    [[BOUGH_PURE]] static void* locate(const Anchor* anchor, Slot slot, Generation generation,
                                       const Column* column, std::uint64_t removals) noexcept;

    [[BOUGH_ALWAYS_INLINE]] bool is_fresh() const {
        const Anchor* anchor = NodeAccess::anchor(node_);
        return anchor != nullptr && peek(anchor->epoch) == epoch_;
    }

    [[BOUGH_ALWAYS_INLINE]] void mark_written() const {
        WriteMarks& marks = column_->writes;
        marks.latest = NodeAccess::slot(node_);
        if (marks.watched()) marks.mark(block_of(NodeAccess::row(node_)), mask_of(NodeAccess::row(node_)));
    }

    Node node_;
    Column* column_ = nullptr;
    std::uint64_t removals_ = 0;
    void* address_ = nullptr;
    std::uint64_t epoch_ = 0;
};

}  // namespace bough::detail
