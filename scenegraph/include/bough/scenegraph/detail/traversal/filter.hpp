#pragma once

#include <bough/scenegraph/detail/changes/feed.hpp>
#include <bough/scenegraph/detail/traversal/terms.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>
#include <bough/scenegraph/per_scene.hpp>

#include <span>
#include <tuple>

namespace bough::detail {

/// For each `Changed` term of one system, the reader of the change feed.
struct UnseenChanges : PerScene<std::vector<std::shared_ptr<FeedReader>>> {};

/// A type list with filters in it, bound to the columns of a frozen scene.
class Filter {
public:
    /// Without `unseen`, every component counts as changed. Unless `visible_only`, it also goes by components
    /// that are too new for a traversal to see.
    Filter(Storage& storage, std::span<const Handler> terms, UnseenChanges* unseen, bool visible_only = true);

    /// The rows of a block that pass.
    Mask passing(Row block_index) const;
    bool passes(Row row) const { return (passing(block_of(row)) & mask_of(row)) != 0; }

    /// A tuple of the handler's arguments, for a row that passes.
    template <class... Ts>
    auto arguments(Row row, boost::mp11::mp_list<Ts...> /*terms*/) const {
        return [&]<std::size_t... I>(std::index_sequence<I...>) {
            return std::tuple_cat(argument<Term<Ts>>(terms_[I], row)...);
        }(std::index_sequence_for<Ts...>{});
    }

    /// Marks them once more, after the handler.
    template <class... Ts>
    void mark_arguments(Row row, boost::mp11::mp_list<Ts...> /*terms*/) const {
        const Bound* term = terms_.data();
        (mark<Term<Ts>>(*term++, row), ...);
    }

    /// The column of a term, or null if the row has no component there.
    Column* column_at(std::size_t term, Row row) const {
        return has(terms_[term], row) ? terms_[term].column : nullptr;
    }

    /// Has the `Changed` terms take the row as seen, with all that has been written to it so far.
    void mark_seen(Row row) const {
        for (const Bound& term : terms_) {
            if (term.reader) term.reader->written_rows().remove(row);
        }
    }

private:
    struct Bound {
        Role role;
        Column* column;                        ///< Null if the scene has none.
        std::shared_ptr<FeedReader> reader{};  ///< Null unless changes are watched.
        RowSet* unseen = nullptr;              ///< Its rows.
    };

    template <class TheTerm>
    auto argument([[maybe_unused]] const Bound& term, [[maybe_unused]] Row row) const {
        if constexpr (TheTerm::role == Role::with || TheTerm::role == Role::without) {
            return std::tuple{};
        } else if constexpr (TheTerm::role == Role::optional) {
            return std::tuple{has(term, row) ? give<TheTerm>(term, row) : nullptr};
        } else {
            return std::tie(*give<TheTerm>(term, row));
        }
    }

    bool has(const Bound& term, Row row) const {
        return term.column != nullptr &&
               (visible_only_ ? term.column->shows(row) : term.column->contains(row));
    }

    template <class TheTerm, class T = typename TheTerm::Type>
    T* give(const Bound& term, Row row) const {
        if (term.reader) term.unseen->remove(row);
        if constexpr (!std::is_const_v<T>) term.column->writes.latest = term.column->slot_at(row);
        mark<TheTerm>(term, row);
        return reinterpret_cast<T*>(term.column->at(row, stride_of<std::remove_const_t<T>>));
    }

    /// Marks the component if the term passes it for writing.
    template <class TheTerm>
    void mark([[maybe_unused]] const Bound& term, [[maybe_unused]] Row row) const {
        if constexpr (is_passed(TheTerm::role) && !std::is_const_v<typename TheTerm::Type>) {
            if (TheTerm::role == Role::optional && !has(term, row)) return;
            term.reader ? term.reader->mark_own_write(*term.column, row)
                        : term.column->writes.mark(block_of(row), mask_of(row));
        }
    }

    std::vector<Bound> terms_;
    bool visible_only_;
};

}  // namespace bough::detail
