#pragma once

#include <bough/formats/explain.hpp>
#include <bough/scenegraph/trace.hpp>

#include <iosfwd>
#include <memory>
#include <unordered_map>

namespace bough::detail {

class SceneMirror;

/// Collects a trace's steps, and what each did to the scene, for the step-through page.
/// formats/page/script/recording.js describes the JSON that it writes.
class PageRecorder {
public:
    /// Notes the scene as it is before the run. Uses the options' title and limits.
    PageRecorder(Node from, std::vector<const System*> systems, ExplainOptions options);
    ~PageRecorder();

    /// To be called from a Trace's listener. Frames count from 0.
    void record(const TraceStep& step, std::size_t frame);

    /// Writes the whole page, once the run is over.
    void write(std::ostream& output);

private:
    std::size_t call_index(const TraceStep& step);
    void follow_scene(const TraceStep& step);
    std::string title() const;

    const Scene& scene_;
    std::vector<const System*> systems_;
    ExplainOptions options_;
    std::unique_ptr<SceneMirror> mirror_;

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
