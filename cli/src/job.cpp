#include "job.hpp"

#include <bough/scenegraph/detail/trace_access.hpp>
#include <bough/scenegraph/traverse.hpp>

#include "progress_line.hpp"
#include "scene_source.hpp"

#include <algorithm>

namespace bough::detail::cli {
namespace {

constexpr std::uint64_t most_threads = 1024;
constexpr float default_dt = 0.0166667F;

Options traversal_options(const Arguments& arguments) {
    const std::vector<std::pair<std::string, Order>> orders{
        {"pre", Order::pre}, {"post", Order::post}, {"breadth", Order::breadth}};
    return {.order = choose("order", arguments.text("order").value_or("pre"), orders),
            .dt = arguments.seconds("dt", default_dt),
            .threads = static_cast<unsigned>(std::min(arguments.count("threads", 1), most_threads))};
}

}  // namespace

std::vector<std::string> Job::options_with(const std::vector<std::string>& others) {
    std::vector<std::string> names{"system", "frames", "dt", "from", "order", "threads", "walls"};
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::vector<std::string> Job::flags_with(std::vector<std::string> others) {
    others.emplace_back("strict");
    return others;
}

Job::Job(const Invocation& invocation, const Arguments& arguments, const std::string& source,
         bool report_unread)
    : invocation_{invocation},
      options_{traversal_options(arguments)},
      frames_{arguments.count("frames", 1)},
      scene_{invocation.program.registry} {
    const std::string from = arguments.text("from").value_or("/");
    const Sample* sample = find_sample(invocation.program, source);
    std::vector<std::string> names = arguments.list("system");
    if (names.empty())
        names = sample != nullptr ? sample->systems : std::vector<std::string>{"transform", "bounds"};

    // A sample may register systems as it is built. For a file they come first, so that a typing mistake is
    // not found after a long load.
    const LoadOptions loading{.walls = arguments.list("walls"), .report_unread = report_unread};
    if (sample != nullptr) open_scene(invocation, source, scene_, loading);
    std::vector<std::unique_ptr<System>> made;
    for (const std::string& name : names) made.push_back(scene_.registry().make_system(name));
    if (sample == nullptr) open_scene(invocation, source, scene_, loading);
    from_ = scene_.at(from);

    manager_ = std::make_unique<SystemManager>(from_);
    for (std::unique_ptr<System>& system : made) manager_->add(std::move(system));
    if (arguments.has("strict")) coverage_.emplace(from_, this->systems());
}

std::vector<const System*> Job::systems() const {
    const std::vector<System*> systems = manager_->systems();
    return {systems.begin(), systems.end()};
}

void Job::run(Trace* trace) {
    // The check is of the whole run, so it listens to the trace in place of making each traversal strict.
    Trace checked{[&](const TraceStep& step) {
        if (coverage_) coverage_->note(step);
        if (trace != nullptr) TraceAccess::add(*trace, step);
    }};
    Options options = options_;
    options.trace = coverage_ ? &checked : trace;

    ProgressLine progress{invocation_.console};
    manager_->start();
    while (frame() < frames_) {
        if (trace == nullptr) progress.update("frame", frame() + 1, frames_);
        manager_->update(options);
    }
    manager_->stop();
}

void Job::require_coverage() const {
    if (coverage_) coverage_->require_complete();
}

}  // namespace bough::detail::cli
