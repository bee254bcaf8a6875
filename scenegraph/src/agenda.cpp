#include <bough/scenegraph/detail/agenda.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/system_access.hpp>
#include <bough/scenegraph/detail/recording.hpp>
#include <bough/scenegraph/visit.hpp>

#include <boost/move/algo/detail/insertion_sort.hpp>

#include <algorithm>

namespace bough::detail {

Agenda::Agenda(System& system, const Storage& storage, bool per_object) : system_{system} {
    for (const auto& column : storage.columns()) {
        if (column->size() == 0) continue;
        const Route& route = SystemAccess::handlers(system).route(column->type());
        const bool takes_hops = per_object || column->type().accept_kind == Accept::hand_written;
        if (takes_hops || route.handler != nullptr) items_.push_back({column.get(), route, takes_hops});
    }
    if (items_.size() < 2) return;
    boost::movelib::insertion_sort(items_.begin(), items_.end(), [&](const Item& a, const Item& b) {
        const Handler* first = a.route.handler;
        const Handler* second = b.route.handler;
        if (first != second) return first != nullptr && (second == nullptr || first < second);
        return RegistryAccess::name_of(storage.registry, a.column->type()) <
               RegistryAccess::name_of(storage.registry, b.column->type());
    });
}

void Agenda::visit(const Item& item, Cursor& cursor) const {
    const Handler* handler = item.route.handler;
    const TypeInfo& type = item.column->type();
    if (handler != nullptr && handler->writes) item.column->mark_changed(cursor.row);
    void* component = item.column->at(cursor.row);
    Visit at{cursor};
    const HandlerTable::Scope scope{SystemAccess::handlers(system_), {.visit = &at}};
    if (item.takes_hops) {
        const auto hop_one = [&] { type.accept(component, system_, type); };
        cursor.recorder == nullptr ? hop_one() : record_accept(cursor, type, component, hop_one);
    } else if (handler != nullptr) {
        handler->call(system_, item.route.upcast(component), type);
    }
}

void Agenda::visit_rows(Traversal& traversal, std::span<const Item> items) const {
    Cursor& cursor = traversal.cursor;
    for_each_span(traversal.runs, cursor, [&](Row begin, Row end) {
        for (Row row = begin; row < end; row = end_in_block(row, end)) {
            Mask wanted = 0;
            for (const Item& item : items) wanted |= item.column->block(block_of(row)).visible();
            for (const Row bit : Bits{wanted & mask_between(row, end_in_block(row, end))}) {
                cursor.row = row - bit_of(row) + bit;
                for (const Item& item : items) {
                    if (item.column->shows(cursor.row) && !cursor.stopped) visit(item, cursor);
                }
                if (cursor.interrupted()) return;
            }
        }
    });
}

}  // namespace bough::detail
