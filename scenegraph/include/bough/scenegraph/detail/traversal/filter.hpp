#pragma once

#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/traversal/terms.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>
#include <bough/scenegraph/per_scene.hpp>

#include <span>
#include <tuple>

namespace bough::detail {

/// For each `Changed` term of one system, the reader of the change feed.
using UnseenChanges = PerScene<std::vector<std::shared_ptr<FeedReader>>>;

/// A type list with filters in it, bound to the columns of a frozen scene.
class Filter {
public:
    /// Without `unseen`, every component counts as changed.
    Filter(Storage& storage, std::span<const Handler> terms, UnseenChanges* unseen);

    /// The rows of a block that pass, by the components that a traversal sees or by all that are there.
    Mask passing(Row block_index, bool visible_only = true) const;
    bool passes(Row row, bool visible_only = true) const {
        return (passing(block_of(row), visible_only) & mask_of(row)) != 0;
    }

    /// Calls `call` with the arguments for a row that passes.
    template <class... Ts, class Call>
    void call_on(Row row, const Call& call, bool visible_only = true) const {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            auto arguments = std::tuple_cat(argument<Term<Ts>>(terms_[I], row, visible_only)...);
            write_then_mark([&] { std::apply(call, arguments); },
                            [&] { (mark<Term<Ts>>(terms_[I], row, visible_only), ...); });
        }(std::index_sequence_for<Ts...>{});
    }

    /// The same for each such row of the traversal.
    template <class... Ts, class Call>
    void scan(Traversal& traversal, const Call& call) const {
        Cursor& cursor = traversal.cursor;
        for_each_row_among(
            traversal.runs, cursor, [this](Row index) { return passing(index); },
            [&] { call_on<Ts...>(cursor.row, call); });
    }

private:
    struct Bound {
        Role role;
        Column* column;                        ///< Null if the scene has none.
        std::shared_ptr<FeedReader> reader{};  ///< Null unless changes are watched.
        RowSet* unseen = nullptr;              ///< Its rows.
    };

    template <class TheTerm>
    static auto argument([[maybe_unused]] const Bound& term, [[maybe_unused]] Row row,
                         [[maybe_unused]] bool visible_only) {
        if constexpr (TheTerm::role == Role::with || TheTerm::role == Role::without) {
            return std::tuple{};
        } else if constexpr (TheTerm::role == Role::optional) {
            return std::tuple{has(term, row, visible_only) ? give<TheTerm>(term, row, visible_only)
                                                           : nullptr};
        } else {
            return std::tie(*give<TheTerm>(term, row, visible_only));
        }
    }

    static bool has(const Bound& term, Row row, bool visible_only) {
        return term.column != nullptr &&
               (visible_only ? term.column->shows(row) : term.column->contains(row));
    }

    template <class TheTerm, class T = typename TheTerm::Type>
    static T* give(const Bound& term, Row row, bool visible_only) {
        if (term.reader) term.unseen->remove(row);
        if constexpr (!std::is_const_v<T>) term.column->writes.latest = term.column->slot_at(row);
        mark<TheTerm>(term, row, visible_only);
        return reinterpret_cast<T*>(term.column->at(row, stride_of<std::remove_const_t<T>>));
    }

    /// Marks the component if the term passes it for writing.
    template <class TheTerm>
    static void mark([[maybe_unused]] const Bound& term, [[maybe_unused]] Row row,
                     [[maybe_unused]] bool visible_only) {
        if constexpr (is_passed(TheTerm::role) && !std::is_const_v<typename TheTerm::Type>) {
            if (TheTerm::role == Role::optional && !has(term, row, visible_only)) return;
            term.reader ? term.reader->mark_own_write(*term.column, row)
                        : term.column->writes.mark(block_of(row), mask_of(row));
        }
    }

    std::vector<Bound> terms_;
};

}  // namespace bough::detail
