#pragma once

#include <bough/scenegraph/history.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace bough {

struct InspectorOptions {
    std::uint16_t port = 0;  ///< On 127.0.0.1. 0 picks a free one.
    std::string title{};

    /// Otherwise recording starts when a browser comes, and ends a minute after the last has gone.
    bool record_at_once = false;
    std::size_t history_budget = History::default_budget;

    /// Otherwise the program goes on when no browser has been heard from for five seconds.
    bool stay_paused = false;

    /// Called some 60 times a second during a pause: to keep a window drawn, say. It must not edit the scene,
    /// or destroy the inspector.
    std::function<void()> while_paused{};
};

/// Shows a running scene in a web browser, where it can be paused, edited and rewound.
///
/// A thread of its own talks to the browser. Everything else happens on the scene's thread, inside
/// `SystemManager::update`, which does not return during a pause. Call these functions on that thread, and
/// only while the manager and its scene live.
class Inspector {
public:
    /// Throws if the port is taken.
    explicit Inspector(SystemManager& systems, InspectorOptions options = {});
    Inspector(Inspector&& other) noexcept;
    Inspector& operator=(Inspector&& other) noexcept;
    ~Inspector();

    /// Whoever has it can read and edit the scene.
    const std::string& url() const;

    /// Answers the browser, as the end of each frame does: for a program that goes a while without a frame.
    void poll();

    /// A breakpoint. It returns when the browser resumes, or at once if there is none to wait for.
    void pause(std::string_view reason = "");

    /// Ends a pause, from inside `while_paused`.
    void resume();

private:
    struct State;
    State& state() const;

    std::unique_ptr<State> state_;
};

struct Inspecting;

/// For `Program::inspector`. It runs the systems in real time, until the process is interrupted.
void run_inspector(const Inspecting& inspecting);

}  // namespace bough
