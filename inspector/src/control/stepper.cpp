#include "stepper.hpp"

#include <chrono>

namespace bough::detail::inspector {
namespace {

constexpr std::size_t most_nodes_compared = 10'000;

bool is_eventful(const TraceStep& step) {
    const bool is_hook = step.kind == TraceStep::Kind::enter || step.kind == TraceStep::Kind::leave;
    return (!is_hook && step.dispatch != Dispatch::skipped) || !effects_of(step).empty();
}

template <class Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

}  // namespace

Stepper::Stepper(SystemManager& systems, std::size_t history_budget, std::function<void()> serve)
    : timeline{systems, history_budget},
      systems_{systems},
      serve_{std::move(serve)},
      trace_{[this](const TraceStep& step) { held_in_turn_ += seconds_for([&] { after_dispatch(step); }); },
             [this] { held_in_turn_ += seconds_for([&] { before_traversal(); }); }} {}

void Stepper::pause(std::string reason) {
    if (!systems_.in_frame()) {
        if (!paused_) timeline.commit_program_changes();
        return_to_.reset();
    }
    paused_ = true;
    reason_ = std::move(reason);
}

void Stepper::resume(Until until) {
    paused_ = false;
    until_ = until;
    reason_.clear();
    if (!steps_by_dispatch()) {
        outside_handlers_.reset();
    } else if (!outside_handlers_) {
        outside_handlers_.emplace(systems_.scene(), most_nodes_compared);
    }
}

void Stepper::retire() {
    timeline.stop_recording();
    watchpoints.clear();
    resume(Until::further_notice);
    serve_ = [] {};
}

void Stepper::retreat() {
    if (timeline.history() == nullptr) return resume(Until::frame_end);
    return_to_ = places_passed_;
    is_retreating_ = true;
}

double Stepper::seconds_held(const std::string& system) const {
    const auto found = seconds_held_.find(system);
    return found != seconds_held_.end() ? found->second : 0;
}

bool Stepper::has_interest() const {
    return timeline.history() != nullptr || !watchpoints.list().empty() || steps_by_dispatch();
}

void Stepper::before_frame(Options& options) {
    if (!has_interest()) return void(is_traced_ = false);
    timeline.credit({Author::Kind::program});
    if (const auto change = watchpoints.check(systems_.scene()); change && !return_to_) {
        pause(*change + " between two frames");
        serve_();
    }

    if (outside_handlers_) outside_handlers_->read();
    if (!return_to_) is_traced_ = traces() || steps_by_dispatch();
    if (is_traced_) programs_trace_ = std::exchange(options.trace, &trace_);
    // Only a step at which it pauses is shown.
    trace_.set_reads_fields(programs_trace_ != nullptr || steps_by_dispatch() || !watchpoints.list().empty());
    running_ = nullptr;
    places_passed_ = 0;
    is_retreating_ = false;
}

void Stepper::after_call(const System& system, std::string_view function) {
    if (held_in_turn_ > 0 && function == "run")
        seconds_held_[system.name()] += std::exchange(held_in_turn_, 0);
    running_ = &system;
    if (!has_interest()) return;
    after_other_work(author_of(system, function));
}

void Stepper::after_failure(const System& system, std::string_view function) {
    if (std::exchange(is_retreating_, false)) return timeline.drop_uncommitted();
    timeline.credit(author_of(system, function));
    timeline.commit_frame();
    return_to_.reset();
}

Author Stepper::author_of(const System& system, std::string_view function) const {
    return {function == "run" && !is_traced_ ? Author::Kind::untraced_run : Author::Kind::outside_handlers,
            system.name(), "", system.type() + "::" + std::string{function}};
}

void Stepper::after_sweep() {
    if (has_interest())
        after_other_work({Author::Kind::manager, "SystemManager", "", "SystemManager::update"});
}

void Stepper::after_frame(std::uint64_t /*frames_ended*/) {
    if (std::exchange(is_retreating_, false)) return timeline.drop_uncommitted();
    timeline.commit_frame();
    return_to_.reset();
    paused_ = paused_ || until_ != Until::further_notice;
    serve_();
}

void Stepper::before_traversal() {
    if (programs_trace_ != nullptr) programs_trace_->begin_traversal();
    if (running_ != nullptr)
        after_other_work({Author::Kind::outside_handlers, running_->name(), "", running_->type() + "::run"});
}

void Stepper::after_dispatch(const TraceStep& step) {
    if (programs_trace_ != nullptr) programs_trace_->add(step);
    if (outside_handlers_) outside_handlers_->read();  // The step itself tells of that.
    if (step.kind == TraceStep::Kind::edits) {
        timeline.credit(
            {Author::Kind::outside_handlers, step.system, "", "the edits that waited for its traversal"});
    } else {
        timeline.credit({step.has_inner_steps ? Author::Kind::compound_dispatch : Author::Kind::dispatch,
                         step.system, step.hop_one, step.hop_two, step.path});
    }
    // To pause inside an exception that is on its way would hide it.
    if (!step.threw)
        arrive_at(step,
                  until_ == Until::next_dispatch || (until_ == Until::next_handler && is_eventful(step)));
}

void Stepper::after_other_work(const Author& author) {
    timeline.credit(author);
    const std::optional<TraceStep> changes = outside_handlers_ ? outside_handlers_->read() : std::nullopt;
    TraceStep step = changes.value_or(TraceStep{});
    step.kind = TraceStep::Kind::edits;
    step.system = author.system;
    step.hop_two = author.hop_two;
    if (author.kind == Author::Kind::untraced_run) step.reason = "this frame is not traced";
    if (systems_.in_frame()) arrive_at(step, changes.has_value());
}

void Stepper::arrive_at(const TraceStep& step, bool stops) {
    ++places_passed_;
    const std::optional<std::string> change = watchpoints.check(systems_.scene());
    if (is_retreating_ || (return_to_ ? places_passed_ < *return_to_ : !stops && !change)) return;
    if (!return_to_) pause(change.value_or(""));
    return_to_.reset();

    step_ = &step;
    try {
        serve_();
    } catch (...) {
        step_ = nullptr;
        throw;
    }
    step_ = nullptr;
}

}  // namespace bough::detail::inspector
