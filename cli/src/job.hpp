#pragma once

#include <bough/scenegraph/detail/tracing/coverage.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/trace.hpp>

#include "arguments.hpp"
#include "commands.hpp"

#include <memory>

namespace bough::detail::cli {

struct JobPurpose {
    bool report_unread = false;  ///< The scene is to be written in the format that it may have come from.
    bool live = false;           ///< A file's animation plays and loops without being asked to.
};

/// A scene and the systems to run on it, as the options that commands share describe them.
class Job {
public:
    static std::vector<std::string> options_with(const std::vector<std::string>& others);
    static std::vector<std::string> flags_with(std::vector<std::string> others);

    /// Loads or builds the scene.
    Job(const Invocation& invocation, const Arguments& arguments, const std::string& source,
        JobPurpose purpose = {});

    const Scene& scene() const { return scene_; }
    std::vector<const System*> systems() const;
    SystemManager& manager() { return *manager_; }
    float dt() const { return options_.dt; }
    Node from() const { return from_; }
    std::uint64_t frame() const { return manager_->frame(); }  ///< The current one, from 0.

    /// Starts the systems, runs every frame, and stops them in reverse.
    void run(Trace* trace = nullptr);

    /// The same, but `drive` decides when there is a frame, by calling what it is given.
    void run(Trace* trace, const std::function<void(const std::function<void()>& step)>& drive);

    /// Starts the systems, and returns the options for each update.
    Options start(Trace* trace);

    /// Throws if `--strict` found anything. For after the result has been written.
    void require_coverage() const;

private:
    const Console& console_;
    Options options_;
    std::uint64_t frames_;
    Scene scene_;
    std::unique_ptr<SystemManager> manager_;
    Node from_;

    std::optional<Coverage> coverage_;
    Trace checked_;
};

}  // namespace bough::detail::cli
