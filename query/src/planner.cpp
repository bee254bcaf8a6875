#include "planner.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace bough::detail::query {
namespace {

/// How many partial plans of each length are kept. Up to eight terms that is all of them.
constexpr std::size_t beam_width = 70;

struct PartialPlan {
    std::vector<PlanStep> steps;
    std::bitset<Limits::most_query_terms> used;
    VarSet bound = 0;
    double rows = 1;
    double cost = 0;
    std::array<double, most_variables> distinct{};
};

/// The usual guess: of two sets of values for a variable, the smaller lies within the larger.
PartialPlan followed_by(PartialPlan plan, std::size_t index, const Term& term, const Statistics& statistics) {
    double rows = plan.rows * statistics.rows;
    for (const auto& [var, count] : statistics.distinct) {
        double& known = plan.distinct.at(var);
        const bool is_bound = (plan.bound & set_of(var)) != 0;
        if (is_bound) rows /= std::max({known, count, 1.0});
        known = is_bound ? std::min(known, count) : count;
    }
    rows = std::min(term.optional ? std::max(rows, plan.rows) : rows, 1e100);

    const bool is_slow = term.alternatives.size() > 1 || term.alternatives[0].transitive ||
                         term.alternatives[0].kind == Atom::Kind::comparison;
    plan.cost += (is_slow ? 10 : 1) * plan.rows + rows;
    plan.steps.push_back({index, plan.bound, rows});
    plan.used.set(index);
    plan.bound |= term.binds;
    plan.rows = rows;
    return plan;
}

/// Keeps the cheapest way to each set of terms, and of those the cheapest few.
void offer(std::vector<PartialPlan>& kept, PartialPlan plan, std::size_t width) {
    auto rival = std::ranges::find(kept, plan.used, &PartialPlan::used);
    if (rival == kept.end() && kept.size() < width) return kept.push_back(std::move(plan));
    if (rival == kept.end()) rival = std::ranges::max_element(kept, {}, &PartialPlan::cost);
    if (plan.cost < rival->cost) *rival = std::move(plan);
}

}  // namespace

bool Plan::suits(const std::vector<Statistics>& statistics) const {
    return std::ranges::equal(basis, statistics, [](const Statistics& then, const Statistics& now) {
        return then.rows <= 2 * now.rows && now.rows <= 2 * then.rows;
    });
}

Plan make_plan(const Program& program, std::vector<Statistics> statistics) {
    const std::size_t width = program.free_terms <= 64 ? beam_width : 1;  // Or planning would take minutes.
    std::vector<PartialPlan> plans(1);
    plans[0].bound = program.given_vars;
    for (std::size_t length = 0; length < program.free_terms; ++length) {
        std::vector<PartialPlan> longer;
        for (const PartialPlan& plan : plans) {
            for (std::size_t index = 0; index < program.free_terms; ++index) {
                const Term& term = program.terms[index];
                if (!plan.used[index] && (term.needs() & ~plan.bound) == 0)
                    offer(longer, followed_by(plan, index, term, statistics[index]), width);
            }
        }
        plans = std::move(longer);
    }

    PartialPlan best = std::move(plans[0]);
    for (std::size_t index = program.free_terms; index < program.terms.size(); ++index)
        best = followed_by(std::move(best), index, program.terms[index], statistics[index]);
    return {std::move(best.steps), std::move(statistics)};
}

}  // namespace bough::detail::query
