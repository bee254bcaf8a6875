#pragma once

#include "facts.hpp"

namespace bough::detail::query {

/// What is known of a term by itself.
struct Statistics {
    double rows = 1;  ///< For one that binds nothing, the share of rows that pass.
    std::vector<std::pair<Var, double>> distinct;  ///< How many values each variable that it binds takes.
};

struct PlanStep {
    std::size_t term;
    VarSet bound;  ///< Before it.
    double estimate;
};

struct Plan {
    std::vector<PlanStep> steps;
    std::vector<Statistics> basis;

    /// Whether nothing has doubled or halved since it was made.
    bool suits(const std::vector<Statistics>& statistics) const;
};

/// From the sizes of the columns and relations; for each of the program's terms.
std::vector<Statistics> gather_statistics(const Program& program, const Facts& facts);

/// The order that is expected to touch the fewest rows.
Plan make_plan(const Program& program, std::vector<Statistics> statistics);

}  // namespace bough::detail::query
