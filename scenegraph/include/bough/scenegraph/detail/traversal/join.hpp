#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// One type list, as `each` or a system gives it, bound to the columns of one scene. The scene keeps it, so
/// it knows which kinds match from one loop to the next.
class Join {
public:
    struct Term {
        const TypeInfo* type;
        Role role;
        bool writes;
        Column* column;  ///< `Column::none()` while the scene has none.
    };

    /// What one loop came to.
    struct Outcome {
        bool in_any_order = false;
        bool by_kind = false;
        std::size_t matches = 0;
        std::size_t in_arrays = 0;  ///< Those that it did not have to find one by one, or as good as.
    };

    /// `list` is called the first time only. It may not have a `Changed`.
    [[BOUGH_ALWAYS_INLINE]] static Join& of(Storage& storage, TypeKey key, std::vector<Handler> (*list)()) {
        auto* join = static_cast<Join*>(storage.find_state(key));
        return join != nullptr && join->is_bound_ ? *join : bind(storage, key, list);
    }

    Join(Storage& storage, std::span<const Handler> list);

    /// Those that the handler is given come first, in their order.
    std::span<const Term> terms() const { return terms_; }

    /// Whether some type that a node has to have is on none.
    bool is_empty() const {
        for (const Term& term : terms_) {
            if (term.column->size() == 0 && is_required(term.role)) return true;
        }
        return false;
    }

    /// Null unless the matches are exactly the nodes of those kinds.
    const std::vector<KindNumber>* kinds() {
        if (!storage_.kinds.homes.are_current) return nullptr;
        for (const Term& term : terms_) {
            if (!term.column->is_steady() && term.column->size() > 0) return nullptr;
        }
        if (kinds_version_ != storage_.kinds.version()) find_kinds();
        return &kinds_;
    }

    /// Has its columns vote for the layout that would have served this loop best.
    void vote(const Outcome& outcome);

private:
    static Join& bind(Storage& storage, TypeKey key, std::vector<Handler> (*list)());
    void find_kinds();
    void vote_in_any_order(const Outcome& outcome);
    void vote_in_tree_order(const Outcome& outcome);
    void ask_for_kinds(std::size_t lookups);
    bool matches_one_kind() const;

    Storage& storage_;
    std::vector<Term> terms_;
    bool is_bound_ = false;  ///< The scene has a column for each term.

    std::vector<KindNumber> kinds_;
    std::uint64_t kinds_version_ = 0;

    unsigned loops_in_order_ = 0;
    bool is_one_kind_ = false;
    bool has_asked_ = false;
    std::uint64_t tree_version_ = 0;  ///< As of the last loop.
};

/// The rows of a block that a traversal sees and that match. Each term has a `role` and a `column`.
template <class Terms>
Mask matching_rows(const Terms& terms, Row block_index) {
    Mask rows = all_rows;
    for (const auto& term : terms) {
        const Mask shown = term.column->block(block_index).visible();
        if (term.role != Role::optional) rows &= term.role == Role::without ? ~shown : shown;
    }
    return rows;
}

}  // namespace bough::detail
