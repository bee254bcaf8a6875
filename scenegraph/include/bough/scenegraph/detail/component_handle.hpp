#pragma once

#include <bough/scenegraph/detail/node_access.hpp>

namespace bough::detail {

/// A Ref without its type.
class ComponentHandle {
public:
    ComponentHandle() = default;

    /// The node must have a component in that column.
    [[gnu::always_inline]] ComponentHandle(Node node, SceneColumn& column)
        : node_{node}, column_{&column}, removals_{column.has_records ? removals(node, column) : 0} {}

    /// False if the node has no such component. Throws if the node is gone.
    [[gnu::always_inline]] static ComponentHandle find(Node node, const TypeInfo& type) {
        SceneColumn* column = NodeAccess::storage(node).find_column(type);
        if (column == nullptr || !column->contains(NodeAccess::row(node))) return {};
        return {node, *column};
    }

    [[gnu::always_inline]] bool alive() const {
        return node_.alive() && (!column_->has_records || removals(node_, *column_) == removals_);
    }
    bool operator==(const ComponentHandle&) const = default;

    bool empty() const { return column_ == nullptr; }

    /// It must be alive.
    void* address(bool for_writing) const {
        if (for_writing) column_->mark_changed(NodeAccess::row(node_));
        return column_->at(NodeAccess::row(node_));
    }

    [[gnu::always_inline]] void* address(const TypeInfo& (*type)(), std::size_t stride,
                                         bool for_writing) const {
        if (!alive()) [[unlikely]] {
            throw_dead(node_, column_ != nullptr, type());
        }
        const Row row = NodeAccess::row(node_);
        if (for_writing) column_->mark_changed(row);
        return column_->at(row, stride);
    }

    // It must be alive.
    Node node() const { return node_; }
    const TypeInfo& type_info() const { return column_->type(); }
    std::string name() const;
    void set_name(std::string_view name) const;
    std::string type_name() const;
    std::string id() const;
    void set_id(std::string_view id) const;

    /// Unlike `id`, this hands out no automatic one.
    std::string id_if_any() const;

    [[noreturn]] static void throw_missing(Node node, const TypeInfo& type);

private:
    static std::uint64_t removals(Node node, const SceneColumn& column);
    [[noreturn]] static void throw_dead(Node node, bool had_target, const TypeInfo& type);

    Node node_;
    SceneColumn* column_ = nullptr;
    std::uint64_t removals_ = 0;
};

}  // namespace bough::detail
