#pragma once

#include <bough/scenegraph/scene_watch.hpp>

#include "timeline.hpp"
#include "watchpoints.hpp"

#include <map>

namespace bough::detail::inspector {

/// Follows each frame: tells the timeline who wrote what, and pauses where the user wants.
class Stepper final : public FrameObserver {
public:
    enum class Until : std::uint8_t { further_notice, frame_end, next_dispatch, next_handler };

    /// A scene of up to this many nodes is traced, unless the user says otherwise.
    static constexpr std::size_t most_traced_nodes = 250;

    /// As in Session, like `pause` and `retreat`.
    Stepper(SystemManager& systems, std::size_t history_budget, std::function<void()> serve);

    bool paused() const { return paused_; }
    void pause(std::string reason);
    void resume(Until until);
    void retreat();
    bool has_retreated() const { return return_to_.has_value(); }

    const std::string& reason() const { return reason_; }
    const TraceStep* step() const { return step_; }  ///< The one after which it has paused, if any.

    /// Whether each frame is traced, so that a write is credited to its dispatch.
    bool traces() const { return traces_.value_or(systems_.scene().size() <= most_traced_nodes); }
    void set_traces(std::optional<bool> traces) { traces_ = traces; }

    /// The part of a system's time that was the inspector's own, or a pause.
    double seconds_held(const std::string& system) const;

    /// From now on it does nothing. The manager may keep it until the frame ends.
    void retire();

    Timeline timeline;
    Watchpoints watchpoints;

    void before_frame(Options& options) override;
    void after_call(const System& system, std::string_view function) override;
    void after_failure(const System& system, std::string_view function) override;
    void after_sweep() override;
    void after_frame(std::uint64_t frames_ended) override;

private:
    bool steps_by_dispatch() const { return until_ == Until::next_dispatch || until_ == Until::next_handler; }
    bool has_interest() const;
    Author author_of(const System& system, std::string_view function) const;
    void before_traversal();
    void after_dispatch(const TraceStep& step);
    void after_other_work(const Author& author);
    void arrive_at(const TraceStep& step, bool stops);

    const SystemManager& systems_;
    std::function<void()> serve_;

    bool paused_ = false;
    Until until_ = Until::further_notice;
    std::string reason_;
    const TraceStep* step_ = nullptr;

    std::optional<bool> traces_;
    Trace trace_;
    std::optional<SceneWatch> outside_handlers_;  ///< While stepping by dispatch.
    std::map<std::string, double> seconds_held_;

    // Of the present frame.
    bool is_traced_ = false;
    Trace* programs_trace_ = nullptr;
    const System* running_ = nullptr;
    double held_in_turn_ = 0;
    std::size_t places_passed_ = 0;  ///< At which it could have paused.
    std::optional<std::size_t> return_to_;
    bool is_retreating_ = false;
};

}  // namespace bough::detail::inspector
