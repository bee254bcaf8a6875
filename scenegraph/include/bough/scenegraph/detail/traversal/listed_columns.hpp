#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/traversal/apply.hpp>
#include <bough/scenegraph/detail/traversal/visit_plan.hpp>

#include <array>

namespace bough::detail {

/// Whether a column can be of T itself.
template <class T>
constexpr bool has_column = !is_any_component<T> && Storable<std::remove_const_t<T>>;

template <class T>
constexpr bool is_hand_written = accept_kind<std::remove_const_t<T>>() == Accept::hand_written;

template <class T>
bool is_column_of(const VisitPlan::Item& item) {
    return item.column->key() == type_key<std::remove_const_t<T>>();
}

/// The columns of the very types that a Visitor lists. If they are all that it has to visit, it can go
/// through a node's components with each `apply` inlined.
template <class... Ts>
class ListedColumns {
public:
    /// Returns false if the plan has a column that needs the hops, or a base's handler.
    bool take(const VisitPlan& plan) {
        columns_.fill(&Column::none());
        for (const VisitPlan::Item& item : plan.items()) {
            [[maybe_unused]] std::size_t position = 0;
            if (!(take_as<Ts>(item, position++) || ...)) return false;
        }
        return true;
    }

    Mask rows_with_any(Row block_index) const {
        Mask rows = 0;
        for (const Column* column : columns_) rows |= column->block(block_index).visible();
        return rows;
    }

    template <class S>
    [[BOUGH_ALWAYS_INLINE]] void visit_node([[maybe_unused]] S& system, [[maybe_unused]] const Cursor& cursor,
                                            [[maybe_unused]] Visit& at) const {
        [[maybe_unused]] std::size_t position = 0;
        (visit<Ts>(system, cursor, at, columns_[position++]), ...);
    }

private:
    template <class T>
    static consteval bool can_inline() {
        if constexpr (has_column<T>) return !is_hand_written<T>;
        return false;
    }

    template <class T>
    bool take_as([[maybe_unused]] const VisitPlan::Item& item, [[maybe_unused]] std::size_t position) {
        if constexpr (can_inline<T>()) {
            if (!is_column_of<T>(item)) return false;
            columns_[position] = item.column;
        }
        return can_inline<T>();
    }

    template <class T, class S>
    [[BOUGH_ALWAYS_INLINE]] static void visit([[maybe_unused]] S& system,
                                              [[maybe_unused]] const Cursor& cursor,
                                              [[maybe_unused]] Visit& at, [[maybe_unused]] Column* column) {
        if constexpr (can_inline<T>()) {
            const Row row = cursor.row;
            std::byte* place =
                cursor.stopped ? nullptr : column->find_shown(row, stride_of<std::remove_const_t<T>>);
            if (place == nullptr) return;
            T& component = *reinterpret_cast<T*>(place);
            if constexpr (std::is_const_v<T>) {
                call_apply(system, component, at);
            } else {
                column->give_out(row);
                write_then_mark([&] { call_apply(system, component, at); },
                                [&] { column->writes.mark(block_of(row), mask_of(row)); });
            }
        }
    }

    std::array<Column*, sizeof...(Ts)> columns_{};
};

}  // namespace bough::detail
