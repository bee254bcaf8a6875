// The events and options of a run, from Python's own.
#pragma once

#include <bough/framework/event.hpp>
#include <bough/scenegraph/options.hpp>
#include <bough/scenegraph/trace.hpp>

#include "scene/node_object.hpp"

namespace bough::python {

/// A `bough.Event`, for as long as it is being sent. For C++ handlers, its value is a bool, an int, a double,
/// a std::string or a Node, if it can be one of those.
class SentEvent {
public:
    explicit SentEvent(nb::handle python_event);
    SentEvent(const SentEvent&) = delete;
    SentEvent& operator=(const SentEvent&) = delete;
    ~SentEvent();

    const Event& event() const { return event_; }

    /// None for null.
    static nb::object python_event_of(const Event* event);

private:
    nb::object python_event_;
    Event event_;
};

/// From what `_options.run_options` returns.
class RunOptions {
public:
    RunOptions(nb::handle given, SceneHost& host);
    RunOptions(const RunOptions&) = delete;
    RunOptions& operator=(const RunOptions&) = delete;

    const Options& get() const { return options_; }

private:
    Options options_;
    std::optional<SentEvent> event_;
    std::optional<Trace> trace_;
    std::vector<std::size_t>
        traversals_;  ///< The numbers that Python's trace has given to those of this run.
};

}  // namespace bough::python
