// The ways to measure. Each leaves a figure for each contestant in the counter of its name.
#pragma once

#include "harness/trial.hpp"

#include <benchmark/benchmark.h>

namespace bench {

using Measure = void (*)(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

/// Checks that the entries compute the same, then times them in turns, one turn each for every iteration.
/// The figure is the median, in nanoseconds for each node of the tree.
void race(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

/// bough's slowest of 1,000 steps; the yardstick is their median.
void worst_frame(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

/// Bytes for each node that a trial holds on the heap after some steps.
void bytes_held(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

/// Bytes for each node by which setting up and those steps raised the peak of resident memory.
void bytes_at_peak(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

// A soak is 100,000 steps. bough's figure is of the last 10,000, and the yardstick is of the first 10,000.
constexpr int soak_steps = 100'000;
constexpr int soak_sample = 10'000;

/// The median of the means of each hundred steps, so that occasional chores count and interruptions do not.
void soak_time(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

/// The most bytes for each node that the trial holds on the heap after any step.
void soak_bytes(benchmark::State& state, const Entries& entries, const Blueprint& blueprint);

}  // namespace bench
