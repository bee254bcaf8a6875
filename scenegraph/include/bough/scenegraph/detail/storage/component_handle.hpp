#pragma once

#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::detail {

/// A Ref without its type.
class ComponentHandle {
public:
    ComponentHandle() = default;

    /// The node must have a component in that column.
    [[gnu::always_inline]] ComponentHandle(Node node, Column& column)
        : node_{node}, column_{&column}, removals_{column.removals.of(NodeAccess::slot(node))} {}

    /// False if the node has no such component. Throws if the node is gone.
    [[gnu::always_inline]] static ComponentHandle find(Node node, const TypeInfo& type) {
        Column* column = NodeAccess::storage(node).columns.find(type);
        if (column == nullptr || !column->contains(NodeAccess::row(node))) return {};
        return {node, *column};
    }

    [[gnu::always_inline]] bool alive() const {
        return node_.alive() && column_->removals.of(NodeAccess::slot(node_)) == removals_;
    }
    bool operator==(const ComponentHandle&) const = default;

    bool empty() const { return column_ == nullptr; }
    Node node() const { return node_; }

    // It must be alive.
    const Column& column() const { return *column_; }
    void* address(bool for_writing) const { return address(column_->type().stride, for_writing); }
    [[gnu::always_inline]] void* address(std::size_t stride, bool for_writing) const {
        const Row row = NodeAccess::row(node_);
        void* component = column_->at(row, stride);
        if (for_writing) column_->writes.mark(row);
        return component;
    }

private:
    Node node_;
    Column* column_ = nullptr;
    std::uint64_t removals_ = 0;
};

}  // namespace bough::detail
