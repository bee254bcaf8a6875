#pragma once

#include <bough/inspector/detail/reply.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

namespace bough::detail::inspector {

/// All that the server's thread and the scene's have in common.
class Mailbox {
public:
    using Clock = std::chrono::steady_clock;
    using Ticket = std::uint64_t;

    struct Letter {
        std::string request;
        std::function<void(Reply)> send_reply;  ///< It does not wait for the browser.
    };

    Ticket post(Letter letter);
    /// False if it has been taken.
    bool withdraw(Ticket ticket);
    std::optional<Letter> take(Clock::duration longest_wait);

    /// It takes no lock, so a frame that nobody watches pays next to nothing.
    std::size_t size() const { return size_.load(std::memory_order_relaxed); }

    void note_browser() { last_heard_ = Clock::now(); }
    bool has_heard_within(Clock::duration span) const { return last_heard_.load() > Clock::now() - span; }

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::map<Ticket, Letter> letters_;
    Ticket next_ticket_ = 0;
    std::atomic<std::size_t> size_{0};
    std::atomic<Clock::time_point> last_heard_{Clock::time_point::min()};
};

}  // namespace bough::detail::inspector
