// These need Linux and glibc.
#include "harness/measures.hpp"

#include <malloc.h>

#include <algorithm>
#include <fstream>

namespace bench {
namespace {

constexpr int steps_taken = 2;

double heap_bytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

double peak_resident_bytes() {
    std::ifstream status{"/proc/self/status"};
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return 1024 * kibibytes;
}

void measure_growth(benchmark::State& state, const Entries& entries, const Blueprint& blueprint,
                    double (*bytes)()) {
    state.SetLabel("bytes");
    for ([[maybe_unused]] auto round : state) {
        for (const Entry& entry : entries) {
            malloc_trim(0);
            if (!(std::ofstream{"/proc/self/clear_refs"} << "5" << std::flush))
                return state.SkipWithError("cannot reset the peak");
            const double before = bytes();
            const Trial trial = entry.set_up(blueprint);
            for (int i = 0; i < steps_taken; ++i) trial.step();
            state.counters[entry.contestant] = (bytes() - before) / blueprint.size();
        }
    }
}

}  // namespace

void bytes_held(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    measure_growth(state, entries, blueprint, heap_bytes);
}

void bytes_at_peak(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    measure_growth(state, entries, blueprint, peak_resident_bytes);
}

void soak_bytes(benchmark::State& state, const Entries& entries, const Blueprint& blueprint) {
    state.SetLabel("bytes");
    for ([[maybe_unused]] auto round : state) {
        const double before = heap_bytes();
        const Trial trial = entries.front().set_up(blueprint);
        double early = 0;
        double late = 0;
        for (int step = 0; step < soak_steps; ++step) {
            trial.step();
            if (step < soak_sample) early = std::max(early, heap_bytes());
            if (step >= soak_steps - soak_sample) late = std::max(late, heap_bytes());
        }
        state.counters["bough"] = (late - before) / blueprint.size();
        state.counters["yardstick"] = (early - before) / blueprint.size();
    }
}

}  // namespace bench
