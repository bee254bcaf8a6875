#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// The columns that a system has business with, in the order in which it visits a node's components:
/// as it lists its handlers, by type name where they share one, and those without a handler last.
class VisitPlan {
public:
    struct Item {
        Column* column = nullptr;
        Route route;
        bool takes_hops = false;  ///< If not, the route stands for both hops.
    };

    VisitPlan(System& system, const Traversal& traversal);

    /// It chooses among those `columns` of the scene.
    VisitPlan(System& system, const Storage& storage, std::span<Column* const> columns, bool per_object);

    VisitPlan(const VisitPlan&) = delete;
    VisitPlan& operator=(const VisitPlan&) = delete;

    std::span<const Item> items() const { return items_; }

    /// For a traversal that goes through its columns in the order of the tree.
    void vote_for_rows(const Traversal& traversal) const;

    /// Visits those items' components on every node of the traversal, passing over nodes with none.
    void visit_rows(Traversal& traversal, std::span<const Item> items) const;

private:
    void choose(const Storage& storage, std::span<Column* const> columns, bool per_object);

    System& system_;
    Item only_item_;  ///< Most plans have one, and need no memory of their own.
    std::vector<Item> several_items_;
    std::span<Item> items_;
};

}  // namespace bough::detail
