#pragma once

#include "planner.hpp"

namespace bough::detail::query {

/// Some rows, variable by variable. Working on many at once keeps the loops free of branches.
struct Batch {
    static constexpr std::size_t capacity = 512;

    explicit Batch(std::size_t variables) : cells(variables * capacity + 1) {}

    Slot* column(Var var) { return &cells[static_cast<std::size_t>(var) * capacity]; }
    const Slot* column(Var var) const { return &cells[static_cast<std::size_t>(var) * capacity]; }
    Bindings row(std::size_t index) const {
        return {cells.data() + std::min(index, cells.size() - 1), capacity};
    }

    std::vector<Slot> cells;
    std::size_t size = 0;
};

/// Takes a batch of matches, and returns whether it wants more.
using Consumer = std::function<bool(const Batch&)>;

/// Runs the plan, and returns how many rows came out of each step.
std::vector<std::uint64_t> execute(const Program& program, const Plan& plan, Facts& facts,
                                   const Consumer& consumer);

}  // namespace bough::detail::query
