#pragma once

#include <bough/cli/command_line.hpp>

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string>

namespace bough::detail::cli {

/// One line on a terminal, rewritten as work goes on and wiped when it ends. Quick work shows none.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_{console} {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { wipe(); }

    void update(const char* what, std::uint64_t done, std::uint64_t total) {
        if (!console_.progress || Clock::now() < next_) return;
        show(what + (' ' + std::to_string(done)) + " of " + std::to_string(total));
        next_ = Clock::now() + std::chrono::milliseconds{100};
    }

    /// At once, for a step that is known to be long.
    void show(const std::string& text) {
        if (!console_.progress) return;
        console_.err << wipe_code << text << std::flush;
        shown_ = true;
    }

    void wipe() {
        if (shown_) console_.err << wipe_code << std::flush;
        shown_ = false;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr const char* wipe_code = "\r\x1b[K";

    const Console& console_;
    Clock::time_point next_ = Clock::now() + std::chrono::milliseconds{300};
    bool shown_ = false;
};

}  // namespace bough::detail::cli
