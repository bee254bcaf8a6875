#pragma once

#include <bough/scenegraph/scene.hpp>

#include "arguments.hpp"
#include "commands.hpp"

#include <memory>

namespace bough::detail::cli {

/// A scene and the systems to run on it, as the options that commands share describe them.
class Job {
public:
    static std::vector<std::string> options_with(const std::vector<std::string>& others);

    /// Loads or builds the scene.
    Job(const Invocation& invocation, const Arguments& arguments);

    const Scene& scene() const { return scene_; }

    /// Starts the systems, runs every frame, and stops them in reverse.
    void run();

private:
    void make_systems(const std::vector<std::string>& names);
    void load_scene(const std::string& source);

    const Invocation& invocation_;
    Options options_;
    std::uint64_t frames_;
    Scene scene_;
    std::vector<std::unique_ptr<System>> systems_;
    Node from_;
};

}  // namespace bough::detail::cli
