#pragma once

#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/trace.hpp>

#include <memory>
#include <optional>

namespace bough {

/// Sees what a Trace cannot: what is done to a scene outside handlers, as in `on_update`.
class SceneWatch {
public:
    /// It keeps the fields of up to `max_nodes` nodes as text, and does not see those of the rest change.
    SceneWatch(const Scene& scene, std::size_t max_nodes);
    ~SceneWatch();

    /// All that has changed since the last call, or nothing if nothing has. The step's kind is `edits`, its
    /// node is the first that was touched, and the caller sets its `system` and `hop_two`. A field's
    /// `component` says where it is: `Velocity of /ball`.
    std::optional<TraceStep> read();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace bough
