#include "harness/race.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int steps_checked = 2;
constexpr std::chrono::milliseconds shortest_turn{25};

/// Nanoseconds a step. The first step of a turn is not timed: it refills the caches after the others' turns.
double take_turn(const Trial& trial) {
    trial.step();
    const Clock::time_point start = Clock::now();
    std::size_t steps = 0;
    for (std::size_t batch = 1; Clock::now() - start < shortest_turn; batch += batch / 2 + 1) {
        for (std::size_t i = 0; i < batch; ++i, ++steps) {
            trial.step();
            benchmark::ClobberMemory();
        }
    }
    return std::chrono::duration<double, std::nano>{Clock::now() - start}.count() /
           static_cast<double>(steps);
}

}  // namespace

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void race(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    std::vector<Trial> trials;
    for (const Entry& entry : entries) {
        const Trial& trial = trials.emplace_back(entry.set_up(blueprint));
        for (int i = 0; i < steps_checked; ++i) trial.step();
        if (trial.result() != trials.front().result()) {
            return state.SkipWithError(
                (entry.contestant + " and " + entries.front().contestant + " disagree").c_str());
        }
    }

    std::vector<std::vector<double>> times(trials.size());
    for ([[maybe_unused]] auto round : state) {
        for (std::size_t i = 0; i < trials.size(); ++i) times[i].push_back(take_turn(trials[i]));
    }
    for (std::size_t i = 0; i < trials.size(); ++i)
        state.counters[entries[i].contestant] = median(times[i]) / blueprint.size();
}

}  // namespace bench
