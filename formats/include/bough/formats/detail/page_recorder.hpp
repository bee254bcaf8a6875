#pragma once

#include <bough/formats/explain.hpp>
#include <bough/scenegraph/scene_watch.hpp>
#include <bough/scenegraph/system_manager.hpp>

#include <iosfwd>
#include <memory>
#include <unordered_map>

namespace bough::detail {

class SceneMirror;

/// Collects the steps of a run, and what each did to the scene, for the step-through page.
/// formats/page/script/recording.js describes the JSON that it writes.
class PageRecorder final : public FrameObserver {
public:
    /// Notes the scene as it is before the run. Uses the options' title and limits.
    PageRecorder(Node from, std::vector<const System*> systems, ExplainOptions options);
    ~PageRecorder() override;

    /// For the run's traversals.
    Trace& trace() { return trace_; }

    void after_call(const System& system, std::string_view function) override;
    void after_sweep() override;
    void after_frame(std::uint64_t frames_ended) override { frame_ = frames_ended; }

    /// Writes the whole page, once the run is over.
    void write(std::ostream& output);

private:
    void record(const TraceStep& step);
    void record_work(const std::string& system, const std::string& call);
    std::size_t call_index(const TraceStep& step);
    void follow_scene(const TraceStep& step);
    std::string title() const;

    const Scene& scene_;
    std::vector<const System*> systems_;
    ExplainOptions options_;
    std::unique_ptr<SceneMirror> mirror_;
    std::optional<SceneWatch> outside_handlers_;  ///< Until the page is full.
    Trace trace_;
    const System* running_ = nullptr;
    std::uint64_t frame_ = 0;

    // As JSON.
    std::vector<std::string> first_nodes_;
    std::vector<std::string> calls_;  ///< What many steps have in common, once each.
    std::vector<std::string> steps_;
    std::vector<std::vector<std::string>> changes_;  ///< For each step.

    std::unordered_map<std::string, std::size_t> call_indices_;
    std::size_t traversal_ = 0;
    std::size_t steps_left_out_ = 0;
};

}  // namespace bough::detail
