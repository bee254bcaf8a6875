#include "harness/ratio_table.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

namespace bench {
namespace {

std::string three_digits(double number) {
    std::array<char, 32> text{};
    if (number >= 100) return std::to_string(std::llround(number));
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, 3).ptr};
}

/// Google Benchmark renamed this between 1.7 and 1.8.
template <class Run>
std::string error_of(const Run& run) {
    if constexpr (requires { run.error_message; }) {
        return run.error_message;
    } else {
        return run.skip_message;
    }
}

}  // namespace

bool RatioTable::ReportContext(const Context& context) {
    PrintBasicContext(&GetErrorStream(), context);
    std::ostream& output = GetOutputStream();
    output << "| workload/tree/nodes | bough |";
    for (const std::string& rival : rivals_) output << ' ' << rival << " |";
    output << "\n|---|--:|";
    for (std::size_t i = 0; i < rivals_.size(); ++i) output << "--:|";
    output << '\n';
    return true;
}

void RatioTable::ReportRuns(const std::vector<Run>& runs) {
    std::ostream& output = GetOutputStream();
    for (const Run& run : runs) {
        output << "| " << run.run_name.function_name << " | ";
        if (!error_of(run).empty()) {
            failed_ = true;
            output << "FAILED: " << error_of(run) << " |\n";
            continue;
        }
        const double ours = run.counters.at("bough");
        output << three_digits(ours) << ' ' << (run.report_label.empty() ? "ns" : run.report_label) << " |";
        for (const std::string& rival : rivals_) {
            const auto theirs = run.counters.find(rival);
            output << (theirs == run.counters.end() ? "" : ' ' + three_digits(theirs->second / ours) + "x")
                   << " |";
        }
        output << '\n' << std::flush;
    }
}

}  // namespace bench
