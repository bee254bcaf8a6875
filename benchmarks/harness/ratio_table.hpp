#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace bench {

/// Prints a Markdown table: bough's figure, then how many times that each other contestant's is.
class RatioTable final : public benchmark::BenchmarkReporter {
public:
    explicit RatioTable(std::vector<std::string> rivals) : rivals_{std::move(rivals)} {}

    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;

    bool failed() const { return failed_; }

private:
    std::vector<std::string> rivals_;
    bool failed_ = false;
};

}  // namespace bench
