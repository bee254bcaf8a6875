#include "mailbox.hpp"

namespace bough::detail::inspector {

Mailbox::Ticket Mailbox::post(Letter letter) {
    const std::scoped_lock lock{mutex_};
    letters_.emplace(next_ticket_, std::move(letter));
    size_ = letters_.size();
    posted_.notify_one();
    return next_ticket_++;
}

bool Mailbox::withdraw(Ticket ticket) {
    const std::scoped_lock lock{mutex_};
    const bool was_waiting = letters_.erase(ticket) > 0;
    size_ = letters_.size();
    return was_waiting;
}

std::optional<Mailbox::Letter> Mailbox::take(Clock::duration longest_wait) {
    std::unique_lock lock{mutex_};
    if (!posted_.wait_for(lock, longest_wait, [&] { return !letters_.empty(); })) return std::nullopt;
    Letter oldest = std::move(letters_.begin()->second);
    letters_.erase(letters_.begin());
    size_ = letters_.size();
    return oldest;
}

}  // namespace bough::detail::inspector
