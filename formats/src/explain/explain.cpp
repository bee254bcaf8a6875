#include <bough/formats/explain.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/page_recorder.hpp>
#include <bough/scenegraph/traverse.hpp>

#include <algorithm>
#include <ranges>

namespace bough {
namespace {

void run(Node from, const std::vector<System*>& systems, const ExplainOptions& options,
         detail::PageRecorder& recorder) {
    Options traversal = options.traversal;
    traversal.trace = &recorder.trace();

    Scene& scene = from.scene();
    for (System* system : systems) {
        system->on_start(scene);
        recorder.after_call(*system, "on_start");
    }
    for (std::size_t frame = 1; frame <= options.frames; ++frame) {
        for (System* system : systems) {
            system->on_update(scene, traversal.dt);
            recorder.after_call(*system, "on_update");
            if (from) traverse(from, *system, traversal);  // A system may have destroyed it.
            recorder.after_call(*system, "run");
        }
        recorder.after_frame(frame);
        if (options.checkpoint) options.checkpoint();
    }
    for (System* system : systems | std::views::reverse) system->on_stop(scene);
}

}  // namespace

void explain(Node from, const std::vector<System*>& systems, const std::filesystem::path& file,
             const ExplainOptions& options) {
    if (std::ranges::count(systems, nullptr) > 0)
        throw Error("cannot explain a run: one of its systems is null");

    detail::PageRecorder recorder{from, {systems.begin(), systems.end()}, options};
    const auto write = [&](std::ostream& output) { recorder.write(output); };
    try {
        run(from, systems, options, recorder);
    } catch (...) {
        detail::write_file(file, write);
        throw;
    }
    detail::write_file(file, write);
}

void explain(Node from, System& system, const std::filesystem::path& file, const ExplainOptions& options) {
    explain(from, std::vector{&system}, file, options);
}

void explain(Node from, System&& system, const std::filesystem::path& file, const ExplainOptions& options) {
    explain(from, std::vector{&system}, file, options);
}

}  // namespace bough
