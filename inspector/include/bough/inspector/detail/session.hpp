#pragma once

#include <bough/inspector/detail/reply.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include <functional>
#include <memory>
#include <string_view>

namespace bough::detail::inspector {

/// All of the inspector but the way to the browser. It lives on the scene's thread, and never waits.
/// inspector/page/protocol.js describes the requests and the replies.
class Session {
public:
    /// `serve` is called after each frame, and wherever the run has paused. That is the time to `answer`, and
    /// to wait for as long as `paused`.
    Session(SystemManager& systems, std::string title, std::size_t history_budget,
            std::function<void()> serve);
    ~Session();

    /// The first request attaches.
    Reply answer(std::string_view request);

    /// Starts to record, unless the user has switched that off.
    void attach();
    /// Drops all that costs time in a frame.
    void detach();
    bool attached() const;

    bool paused() const;
    void pause(std::string reason);
    void resume();

    /// For a `serve` that cannot wait in mid-frame. The frame runs to its end and is undone, and the next one
    /// calls `serve` at the same place.
    void retreat();
    bool has_retreated() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace bough::detail::inspector
