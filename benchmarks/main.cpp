// Which workloads run on which trees. docs/performance.md says what each one is.
#include "harness/measures.hpp"
#include "harness/ratio_table.hpp"

#include <algorithm>
#include <iostream>
#include <set>

namespace bench {
namespace {

struct Row {
    std::string name;
    std::string workload = name;
    Measure measure = race;
    int rounds = 9;
};

const std::vector<Row> rows{{"visit"},
                            {"gravity"},
                            {"accept"},
                            {"move"},
                            {"move-half"},
                            {"move-half-packed"},
                            {"rare-types"},
                            {"propagate"},
                            {"propagate-1%"},
                            {"propagate-none"},
                            {"walk"},
                            {"walk-1%"},
                            {"churn"},
                            {"one-edit"},
                            {"worst-frame", "churn", worst_frame, 5},
                            {"get"},
                            {"build-tree", "build-tree", race, 3},
                            {"spawn"},
                            {"clone"},
                            {"undo"},
                            {"inspector"},
                            {"query"},
                            {"bytes", "propagate", bytes_held, 1},
                            {"bytes-peak", "propagate", bytes_at_peak, 1},
                            {"threads-propagate"},
                            {"threads-movement"},
                            {"gltf", "gltf", race, 3},
                            {"gltf-peak", "gltf", bytes_at_peak, 1}};

/// Frames as games make them. The entities are all children of the root.
const std::vector<Row> game_rows{{"mixed"},          {"status"},
                                 {"turnover"},       {"particles"},
                                 {"lookup"},         {"build", "build", race, 3},
                                 {"mixed-in-order"}, {"turnover-in-order"},
                                 {"many-kinds"},     {"flip"}};

const std::set<std::string> also_small{"move-half", "rare-types", "get"};
const std::set<std::string> shape_matters_to{"visit", "propagate", "propagate-1%", "walk"};
const std::vector<std::string> rivals{"raw arrays", "yardstick", "textbook", "EnTT", "flecs",
                                      "OSG",        "tinygltf",  "polars",   "Box2D"};

/// These recurse, or have a limit on depth.
const std::set<std::string> unfit_for_chains{"textbook", "flecs", "OSG"};

void add_benchmark(const Row& row, const std::string& shape, Index size) {
    Entries entries;
    for (const Entry& entry : Enrolment::all()) {
        if (entry.workload != row.workload ||
            (shape == "chain" && unfit_for_chains.contains(entry.contestant)))
            continue;
        entries.insert(entry.contestant == "bough" ? entries.begin() : entries.end(), entry);
    }
    const std::string name = row.name + '/' + shape + '/' + std::to_string(size);
    const auto run = [=](benchmark::State& state) { row.measure(state, entries, {shape, size}); };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(row.rounds);
}

void add_physics_benchmarks() {
    for (const Index movers : {1000, 10'000, 100'000}) add_benchmark({"physics"}, "flat", movers);
    for (const std::string oddity : {"physics-new-parent", "physics-tiny-walls", "physics-masked"}) {
        for (const Index walls : {5000, 200'000}) add_benchmark({oddity}, "flat", walls);
    }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    using namespace bench;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

    for (const Row& row : game_rows) {
        for (const Index size : {200, 5000, 100'000, 1'000'000}) add_benchmark(row, "flat", size);
    }
    for (const Index bones : {10'000, 100'000}) add_benchmark({"crowd"}, "flat", bones);
    for (const std::string shape : {"random", "8-ary", "flat", "chain"}) {
        for (const Row& row : rows) {
            if (shape != "random" && !shape_matters_to.contains(row.name)) continue;
            if (also_small.contains(row.name)) add_benchmark(row, shape, 200);
            for (const Index size : {10'000, 100'000, 1'000'000}) add_benchmark(row, shape, size);
        }
    }
    add_physics_benchmarks();
    for (const Index cubes : {10'000, 1'000'000}) add_benchmark({"cull"}, "flat", cubes);
    for (const std::string soak : {"soak-handler", "soak-each", "soak-query", "soak-observer"}) {
        add_benchmark({soak, soak, soak_time, 1}, "flat", 1000);
        add_benchmark({soak + "-bytes", soak, soak_bytes, 1}, "flat", 1000);
    }
    for (const std::string& rival : rivals) {
        if (std::ranges::count(Enrolment::all(), rival, &Entry::contestant) == 0)
            std::cerr << rival << " was not found, and takes no part.\n";
    }
    RatioTable table{rivals};
    benchmark::RunSpecifiedBenchmarks(&table);
    return table.failed() ? 1 : 0;
}
