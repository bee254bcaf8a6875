#pragma once

#include <bough/scenegraph/system_manager.hpp>

#include "scene/scene_host.hpp"
#include "system_handle.hpp"

namespace bough::python {

/// A SystemManager of shared systems.
class Manager {
public:
    explicit Manager(Node from);

    void add(const std::shared_ptr<SharedSystem>& shared, Schedule schedule);

    /// For when a History or an Inspector is to take part in the frames.
    void note_follower();

    /// Inside a `Use` of blocks alone. So long as only Python runs, a block of columns may stay suspended
    /// from one frame to the next.
    void update(const Options& options);

    SystemManager systems;

private:
    class Guard;

    SceneHost& host_;
    std::shared_ptr<Guard> guard_;
    bool runs_only_python_ = true;
    bool is_updating_ = false;
};

}  // namespace bough::python
