#pragma once

#include "harness/trial.hpp"

#include <benchmark/benchmark.h>

namespace bench {

/// Checks that the entries compute the same, then times them in turns, one turn each for every iteration.
/// Leaves each contestant's median, in nanoseconds a node, in the counter of its name.
void race(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

double median(std::vector<double> values);

}  // namespace bench
