#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/scene.hpp>

#include <span>
#include <unordered_map>

namespace bough::detail {

/// Gives each OneFrame node exactly one round of a frame's steps.
class EventEntities {
public:
    /// A system's turn is two steps.
    struct Step {
        const System* system;
        bool traversed;
        bool operator==(const Step&) const = default;
    };

    /// Whether any of the others need be called.
    bool has_work(Node root) const;

    /// Takes back what `end_frame` left in the scene. What was made since lasts until the end of this frame.
    void begin_frame(Scene& scene, std::span<System* const> systems);

    /// Destroys those whose round is over, and begins that of new ones.
    void end_step(Scene& scene, Step step);

    /// Leaves a note in the scene of those that live on.
    void end_frame(Scene& scene);

private:
    void meet_new_ones(Scene& scene, Step due);

    std::unordered_map<Node, Step> due_;
};

}  // namespace bough::detail
