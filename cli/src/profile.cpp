#include "profile.hpp"

#include <bough/framework/text_table.hpp>

#include <charconv>

namespace bough::detail::cli {
namespace {

std::string fixed(double number, int decimals) {
    std::array<char, 64> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals)
                .ptr};
}

}  // namespace

void print_profile(const std::vector<SystemTiming>& timings, std::ostream& output) {
    double all = 0;
    for (const SystemTiming& timing : timings) all += timing.total_seconds;

    std::vector<std::vector<std::string>> rows{
        {"SYSTEM", "FRAMES", "TOTAL ms", "MEAN ms", "WORST ms", "SHARE"}};
    for (const SystemTiming& timing : timings) {
        const double total = 1000 * timing.total_seconds;
        rows.push_back({timing.name, std::to_string(timing.frames), fixed(total, 3),
                        fixed(timing.frames > 0 ? total / static_cast<double>(timing.frames) : 0, 4),
                        fixed(1000 * timing.worst_seconds, 4),
                        fixed(all > 0 ? 100 * timing.total_seconds / all : 0, 0) + '%'});
    }
    print_aligned(rows, output);
}

}  // namespace bough::detail::cli
