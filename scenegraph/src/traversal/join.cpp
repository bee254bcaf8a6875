#include <bough/scenegraph/detail/traversal/join.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

/// What a loop by rows costs before its first match, in lookups.
constexpr std::size_t lookups_to_start = 8;

constexpr unsigned loops_between_samples = 64;

}  // namespace

Join& Join::bind(Storage& storage, TypeKey key, std::vector<Handler> (*list)()) {
    void* known = storage.find_state(key);
    Join& join = *static_cast<Join*>(
        known != nullptr ? known : storage.keep_state(key, std::make_shared<Join>(storage, list())));
    join.is_bound_ = true;
    for (Term& term : join.terms_) {
        Column* column = storage.columns.find(*term.type);
        if (column != nullptr) term.column = column;
        join.is_bound_ = join.is_bound_ && column != nullptr;
    }
    return join;
}

Join::Join(Storage& storage, std::span<const Handler> list) : storage_{storage} {
    terms_.reserve(list.size());
    for (const bool passed : {true, false}) {
        for (const Handler& term : list) {
            if (is_passed(term.role) == passed)
                terms_.push_back({term.type, term.role, term.writes, &Column::none()});
        }
    }
}

void Join::find_kinds() {
    const Kinds& known = storage_.kinds;
    Signature required = 0;
    Signature excluded = 0;
    for (const Term& term : terms_) {
        if (is_required(term.role)) required |= term.column->kind_bit();
        if (term.role == Role::without) excluded |= term.column->kind_bit();
    }
    kinds_.clear();
    for (std::size_t number = 0; number < known.all().size(); ++number) {
        if ((known.all()[number].signature & (required | excluded)) == required)
            kinds_.push_back(static_cast<KindNumber>(number));
    }
    kinds_version_ = known.version();
}

void Join::vote(const Outcome& outcome) {
    if (!outcome.by_kind)
        return outcome.in_any_order ? vote_in_any_order(outcome) : vote_in_tree_order(outcome);
    for (const Term& term : terms_) {
        if (term.column->is_steady()) term.column->vote_for_kinds(outcome.matches + lookups_to_start);
    }
}

void Join::vote_in_any_order(const Outcome& outcome) {
    const std::size_t lookups = outcome.matches - outcome.in_arrays;
    if (lookups <= outcome.matches / 8) return;

    // A join gains nothing unless all its columns lie by kind. One that will not is the one to win over, and
    // meanwhile the others are better off by row.
    const auto holds_out = [&](const Term& term) {
        const Column& column = *term.column;
        if (column.is_steady() || column.size() == 0) return false;
        return column.preference.leans_to_rows() || !SteadyColumns::is_fit(column) ||
               !storage_.kinds.steady.has_room();
    };
    if (std::ranges::none_of(terms_, holds_out)) return ask_for_kinds(lookups);
    for (const Term& term : terms_) {
        if (holds_out(term)) term.column->vote_for_kinds(lookups);
        if (term.column->is_steady()) term.column->vote_for_rows(lookups);
    }
}

// By kind, the order of the tree is that of the arrays only if one kind matches, and the tree stays as it is.
void Join::vote_in_tree_order(const Outcome& outcome) {
    const std::uint64_t version = storage_.tree.version();
    const bool is_still = std::exchange(tree_version_, version) == version;
    const std::size_t lookups = outcome.matches - outcome.in_arrays;
    const auto could_turn_steady = [&](const Term& term) {
        const Column& column = *term.column;
        return !column.is_steady() && (column.size() == 0 || SteadyColumns::is_fit(column)) &&
               storage_.kinds.steady.has_room();
    };
    if (is_still && terms_.size() > 1 && lookups > outcome.matches / 8 &&
        std::ranges::all_of(terms_, could_turn_steady)) {
        if (loops_in_order_++ % loops_between_samples == 0) is_one_kind_ = matches_one_kind();
        if (is_one_kind_) return ask_for_kinds(2 * lookups);
    }
    for (const Term& term : terms_) {
        if (term.column->size() > 0) term.column->vote_for_rows(outcome.matches);
    }
}

void Join::ask_for_kinds(std::size_t lookups) {
    bool all_agree = true;
    for (const Term& term : terms_) {
        Column& column = *term.column;
        if (column.size() == 0) continue;
        column.vote_for_kinds(lookups + lookups_to_start);
        all_agree = all_agree && (column.is_steady() || column.preference.wants_kinds(column.size()));
    }
    // A loop that runs once, as to set a level up, is no reason to move anything.
    if (std::exchange(has_asked_, true) && all_agree) storage_.invite_steady_columns();
}

// As far as some hundreds of rows can tell.
bool Join::matches_one_kind() const {
    constexpr Row blocks_sampled = 8;
    const Column& lead = *std::ranges::find_if(terms_, is_required, &Term::role)->column;
    for (const Column* other : storage_.columns.all()) {
        if (other->size() == 0 || !other->preference.has_votes()) continue;
        Mask with = 0;
        Mask without = 0;
        for (Row sample = 0; sample < blocks_sampled; ++sample) {
            const Row index =
                lead.next_occupied(lead.block_count() / blocks_sampled * sample, lead.block_count());
            with |= matching_rows(terms_, index) & other->block(index).present;
            without |= matching_rows(terms_, index) & ~other->block(index).present;
        }
        if (with != 0 && without != 0) return false;
    }
    return true;
}

}  // namespace bough::detail
