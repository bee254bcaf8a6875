#include <bough/scenegraph/detail/traversal/visit_plan.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/detail/traversal/apply.hpp>
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/visit.hpp>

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

void VisitPlan::visit(const Item& item, Cursor& cursor) const {
    const Handler* handler = item.route.handler;
    const TypeInfo& type = item.column->type();
    const Row row = cursor.row;
    void* component = item.column->at(row);
    Subject subject{.type = type, .address = component, .written = handler != nullptr && handler->writes};
    if (subject.written) item.column->give_out(row);

    Visit at{cursor};
    const HandlerTable::Scope scope{SystemAccess::handlers(system_), {.visit = &at, .subject = &subject}};
    const auto hop_one = [&] { type.accept(component, system_, type); };
    const auto call = [&] {
        if (item.takes_hops)
            return cursor.observer == nullptr ? hop_one()
                                              : cursor.observer->hop_one(type, component, hop_one);
        if (handler != nullptr) handler->call(system_, item.route.upcast.of_stored(component), type);
    };
    write_then_mark(call, [&] {
        if (subject.written) item.column->writes.mark(block_of(row), mask_of(row));
    });
}

void VisitPlan::visit_rows(Traversal& traversal, std::span<const Item> items) const {
    Cursor& cursor = traversal.cursor;
    const auto rows_with_any = [&](Row index) {
        Mask rows = 0;
        for (const Item& item : items) rows |= item.column->block(index).visible();
        return rows;
    };
    for_each_row_among(traversal.runs, cursor, rows_with_any, [&] {
        for (const Item& item : items) {
            if (item.column->shows(cursor.row) && !cursor.stopped) visit(item, cursor);
        }
    });
}

std::string registered_name(const Visit& at, const TypeInfo& type) {
    const Node node = at.node();
    return node ? NodeAccess::storage(node).registry.name_of(type) : type.name;
}

}  // namespace bough::detail
