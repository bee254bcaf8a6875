#include <bough/scenegraph/detail/traversal/visit_plan.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/traversal/steps.hpp>

#include <algorithm>

namespace bough::detail {

VisitPlan::VisitPlan(System& system, const Traversal& traversal) : system_{system} {
    constexpr std::size_t many_columns = 64;
    const ColumnSet& columns = traversal.storage.columns;
    if (columns.all().size() < many_columns ||
        count_rows(traversal.runs) > columns.all().size() / many_columns) {
        choose(traversal.storage, columns.all(), traversal.per_object);
        return;
    }
    std::vector<Row> rows;  // So few that it is quicker to ask each for its columns.
    for (const Run& run : traversal.runs) {
        for (Row row = run.begin; row < run.end; ++row) rows.push_back(row);
    }
    choose(traversal.storage, columns.around(rows), traversal.per_object);
}

VisitPlan::VisitPlan(System& system, const Storage& storage, std::span<Column* const> columns,
                     bool per_object)
    : system_{system} {
    choose(storage, columns, per_object);
}

void VisitPlan::choose(const Storage& storage, std::span<Column* const> columns, bool per_object) {
    for (Column* column : columns) {
        if (column->size() == 0) continue;
        const Route& route = SystemAccess::handlers(system_).route(column->type());
        const bool takes_hops = per_object || column->type().accept_kind == Accept::hand_written;
        if (!takes_hops && route.handler == nullptr) continue;
        if (items_.empty()) {
            items_ = {&(only_item_ = {column, route, takes_hops}), 1};
            continue;
        }
        if (several_items_.empty()) several_items_.push_back(only_item_);
        several_items_.push_back({column, route, takes_hops});
        items_ = several_items_;
    }
    if (items_.size() < 2) return;
    std::ranges::sort(items_, [&](const Item& a, const Item& b) {
        const Handler* first = a.route.handler;
        const Handler* second = b.route.handler;
        if (first != second) return first != nullptr && (second == nullptr || first < second);
        const auto order =
            storage.registry.name_of(a.column->type()) <=> storage.registry.name_of(b.column->type());
        return std::is_neq(order) ? std::is_lt(order) : a.column->number() < b.column->number();
    });
}

void VisitPlan::vote_for_rows(const Traversal& traversal) const {
    const std::size_t rows = count_rows(traversal.runs);
    for (const Item& item : items_) item.column->vote_for_rows(std::min(rows, item.column->size()));
}

void VisitPlan::visit_rows(Traversal& traversal, std::span<const Item> items) const {
    Cursor& cursor = traversal.cursor;
    const auto rows_with_any = [&](Row index) {
        Mask rows = 0;
        for (const Item& item : items) rows |= item.column->block(index).visible();
        return rows;
    };
    const VisitorSteps steps{system_, cursor, items};
    for_each_row_among(traversal.runs, cursor, rows_with_any, [&] { steps.accept(); });
}

}  // namespace bough::detail
