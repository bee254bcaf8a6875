#include <bough/framework/text.hpp>

#include "resolver.hpp"

#include <algorithm>

namespace bough::detail::query {
namespace {

/// Moves the terms that pass the test from `left` to the end of `taken`, and returns how many there were.
template <class Test>
std::size_t take_terms(std::vector<Term>& left, std::vector<Term>& taken, Test test) {
    std::ranges::copy_if(left, std::back_inserter(taken), test);
    return std::erase_if(left, test);
}

const Word& first_of(const Program& program, VarSet vars) { return program.variables[lowest_bit(vars)]; }

}  // namespace

void settle_phases(Program& program) {
    // Sorted, so that nothing after this can depend on the order in which they were written.
    std::vector<Term> left;
    for (std::vector<Term> written = std::move(program.terms); !written.empty();) {
        const auto least = std::ranges::min_element(written, {}, &Term::text);
        left.push_back(std::move(*least));
        written.erase(least);
    }
    std::vector<Term>& terms = program.terms;
    terms.clear();

    VarSet bound = program.given_vars;
    const auto can_run = [&](const Term& term) { return (term.needs() & ~bound) == 0; };
    while (take_terms(left, terms, [&](const Term& term) { return !term.optional && can_run(term); }) > 0) {
        for (const Term& term : terms) bound |= term.binds;
    }
    program.free_terms = terms.size();

    // Optional terms go in waves, each joined to what is bound by then.
    const auto is_ready = [&](const Term& term) { return term.optional && can_run(term); };
    const auto is_joined = [&](const Term& term) { return is_ready(term) && (term.vars & bound) != 0; };
    for (std::size_t first = terms.size();
         take_terms(left, terms, is_joined) > 0 || take_terms(left, terms, is_ready) > 0;
         first = terms.size()) {
        VarSet fresh = 0;
        for (const Term& term : std::span{terms}.subspan(first)) {
            if ((term.binds & fresh) != 0) {
                throw Mistake{term.span, "two optional terms bind $" +
                                             printable(first_of(program, term.binds & fresh).text) +
                                             ", so the result would depend on their order; join them with "
                                             "||, or use two variables"};
            }
            fresh |= term.binds & ~bound;
        }
        bound |= fresh;
    }

    for (Term& term : left) {
        const VarSet unbound = (term.needs() & ~bound) != 0 ? term.needs() & ~bound : term.vars & ~bound;
        if (unbound != 0) {
            const Word& variable = first_of(program, unbound);
            throw Mistake{
                variable.span,
                "nothing binds $" + printable(variable.text) +
                    ": a negation or a comparison only tests it, and || binds only what is on every side; "
                    "add a term that finds it, or write _"};
        }
        terms.push_back(std::move(term));
    }
}

}  // namespace bough::detail::query
