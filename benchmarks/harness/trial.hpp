#pragma once

#include "harness/blueprint.hpp"

#include <functional>
#include <string>
#include <vector>

namespace bench {

/// One contestant, set up for one workload.
struct Trial {
    std::function<void()> step;  ///< What is timed.

    /// Must be the same for all contestants after the same steps. Empty for a yardstick that does other work.
    std::function<std::uint64_t()> result;
};

struct Entry {
    std::string contestant;
    std::string workload;
    Trial (*set_up)(const Blueprint&);
};
using Entries = std::vector<Entry>;

/// Enters a contestant for some workloads. Each contestant's file has one of these at namespace scope.
struct Enrolment {
    Enrolment(const std::string& contestant,
              std::initializer_list<std::pair<const char*, Trial (*)(const Blueprint&)>> workloads) {
        for (const auto& [workload, set_up] : workloads) all().push_back({contestant, workload, set_up});
    }

    static Entries& all() {
        static Entries entries;
        return entries;
    }
};

}  // namespace bench
