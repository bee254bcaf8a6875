#pragma once

#include <bough/scenegraph/history.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include "author.hpp"

#include <deque>
#include <set>

namespace bough::detail::inspector {

/// A History whose steps are frames and the user's edits. If that fails, the recording ends and the program
/// goes on.
class Timeline {
public:
    Timeline(SystemManager& systems, std::size_t budget)
        : systems_{systems}, budget_{budget}, frame_{systems.frame()} {}

    void start_recording();
    void stop_recording();
    const History* history() const { return history_ ? &*history_ : nullptr; }  ///< Null unless recording.
    const std::string& failure() const { return failure_; }

    /// How many frames have led to the scene as it is. Unlike the manager's count, this goes back on a
    /// rewind.
    std::uint64_t frame() const { return frame_; }
    std::uint64_t frame_at(std::size_t state) const;

    void credit(const Author& author);
    void commit_frame();
    // These two make no step if nothing has changed.
    void commit_program_changes();
    void commit_edit(const std::string& label);
    void drop_uncommitted();

    /// Throws unless that state is kept.
    void go_to(std::size_t state);

    // The steps of the user's edits on either side of the present state.
    std::optional<std::size_t> previous_edit() const;
    std::optional<std::size_t> next_edit() const;

private:
    template <class Work>
    void while_recording(Work work);
    void commit(const std::string& label);
    void after_moving();

    SystemManager& systems_;
    std::size_t budget_;
    std::uint64_t frame_;
    std::optional<History> history_;
    std::string failure_;
    std::string start_id_;  ///< Of the node where the traversals start, which a rewind may bring back.
    std::deque<std::uint64_t> frames_;  ///< For each state, from the oldest.
    std::set<std::size_t> edits_;
};

}  // namespace bough::detail::inspector
