#include "timeline.hpp"

namespace bough::detail::inspector {

template <class Work>
void Timeline::while_recording(Work work) {
    try {
        if (history_) work(*history_);
    } catch (const std::exception& error) {
        stop_recording();
        failure_ = error.what();
    }
}

void Timeline::start_recording() {
    if (history_) return;
    try {
        frames_ = {frame_};
        if (systems_.from()) start_id_ = systems_.from().id();
        history_.emplace(systems_.scene(), budget_);
        failure_.clear();
    } catch (const std::exception& error) {
        failure_ = error.what();
    }
}

void Timeline::stop_recording() {
    history_.reset();
    frames_.clear();
    edits_.clear();
}

std::uint64_t Timeline::frame_at(std::size_t state) const {
    const std::size_t index = history_ ? state - history_->oldest() : 0;
    return index < frames_.size() ? frames_[index] : frame_;
}

void Timeline::credit(const Author& author) {
    while_recording([&](History& history) { history.credit(author.to_text()); });
}

void Timeline::commit(const std::string& label) {
    while_recording([&](History& history) {
        frames_.resize(history.position() - history.oldest() + 1);
        edits_.erase(edits_.upper_bound(history.position()), edits_.end());
        history.commit(label);
        frames_.push_back(frame_);

        while (frames_.size() > history.size() - history.oldest() + 1) frames_.pop_front();
        edits_.erase(edits_.begin(), edits_.upper_bound(history.oldest()));
    });
}

void Timeline::commit_frame() {
    ++frame_;
    commit("");
}

void Timeline::commit_program_changes() {
    credit({Author::Kind::program});
    if (history_ && !systems_.scene().frozen() && history_->has_changes()) commit("");
}

void Timeline::commit_edit(const std::string& label) {
    credit({Author::Kind::user});
    if (!history_ || !history_->has_changes()) return;
    commit(label);
    if (history_) edits_.insert(history_->position());
}

void Timeline::drop_uncommitted() {
    while_recording([&](History& history) {
        if (history.has_changes()) go_to(history.position());
    });
}

void Timeline::go_to(std::size_t state) {
    if (!history_) throw Error("cannot rewind: nothing has been recorded");
    try {
        history_->go_to(state);
    } catch (...) {
        after_moving();  // If it was an observer that threw, the history has moved.
        throw;
    }
    after_moving();
}

void Timeline::after_moving() {
    if (history_) frame_ = frame_at(history_->position());
    if (const Node start = systems_.from() ? Node{} : systems_.scene().find_id(start_id_))
        systems_.set_from(start);
}

std::optional<std::size_t> Timeline::previous_edit() const {
    const auto next = history_ ? edits_.upper_bound(history_->position()) : edits_.begin();
    return next != edits_.begin() ? std::optional{*std::prev(next)} : std::nullopt;
}

std::optional<std::size_t> Timeline::next_edit() const {
    const auto next = history_ ? edits_.upper_bound(history_->position()) : edits_.end();
    return next != edits_.end() ? std::optional{*next} : std::nullopt;
}

}  // namespace bough::detail::inspector
