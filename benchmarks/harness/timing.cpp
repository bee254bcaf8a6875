#include "harness/measures.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int steps_checked = 3;
constexpr std::chrono::milliseconds shortest_turn{40};
constexpr std::chrono::milliseconds longer_than_caches_last{200};

double nanoseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::nano>{Clock::now() - start}.count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Nanoseconds a step. Unless it is slow, the first is not timed: it refills the caches after the others'
/// turns.
double take_turn(const Trial& trial) {
    Clock::time_point start = Clock::now();
    trial.step();
    if (Clock::now() - start > longer_than_caches_last) return nanoseconds_since(start);

    start = Clock::now();
    std::size_t steps = 0;
    for (std::size_t batch = 1; Clock::now() - start < shortest_turn; batch += batch / 2 + 1) {
        for (std::size_t i = 0; i < batch; ++i, ++steps) {
            trial.step();
            benchmark::ClobberMemory();
        }
    }
    return nanoseconds_since(start) / static_cast<double>(steps);
}

}  // namespace

void race(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    std::vector<Trial> trials;
    for (const Entry& entry : entries) {
        const Trial& trial = trials.emplace_back(entry.set_up(blueprint));
        for (int i = 0; i < steps_checked; ++i) trial.step();
        if (trial.result && trial.result() != trials.front().result()) {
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

// The same game is played in each round, and each frame counts with its best time. So a frame that the
// library makes long stays long, and one that the machine has interrupted does not.
void worst_frame(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    std::vector<double> times(1000, std::numeric_limits<double>::infinity());
    for ([[maybe_unused]] auto round : state) {
        const Trial trial = entries.front().set_up(blueprint);
        for (int i = 0; i < steps_checked; ++i) trial.step();
        for (double& time : times) {
            const Clock::time_point start = Clock::now();
            trial.step();
            time = std::min(time, nanoseconds_since(start) / blueprint.size());
        }
    }
    state.counters["bough"] = std::ranges::max(times);
    state.counters["yardstick"] = median(times);
}

void soak_time(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    constexpr int batch = 100;
    const Trial trial = entries.front().set_up(blueprint);
    std::vector<double> times(soak_steps / batch);
    for ([[maybe_unused]] auto round : state) {
        for (double& time : times) {
            const Clock::time_point start = Clock::now();
            for (int i = 0; i < batch; ++i) trial.step();
            time = nanoseconds_since(start) / batch / blueprint.size();
        }
    }
    state.counters["bough"] = median({times.end() - soak_sample / batch, times.end()});
    state.counters["yardstick"] = median({times.begin(), times.begin() + soak_sample / batch});
}

}  // namespace bench
