#include "contestants/contestants.hpp"
#include "harness/race.hpp"
#include "harness/ratio_table.hpp"

int main(int argc, char** argv) {
    using namespace bench;
    constexpr int rounds = 7;

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    for (const Entry& ours : bough_entries()) {
        Entries entries{ours};
        for (const Entry& theirs : textbook_entries()) {
            if (theirs.workload == ours.workload) entries.push_back(theirs);
        }
        const auto run = [entries](benchmark::State& state) { race(state, entries, {"random", 1'000'000}); };
        benchmark::RegisterBenchmark((ours.workload + "/random/1000000").c_str(), run)->Iterations(rounds);
    }
    RatioTable table{{"textbook"}};
    benchmark::RunSpecifiedBenchmarks(&table);
    return table.failed() ? 1 : 0;
}
