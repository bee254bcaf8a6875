#include "job.hpp"

#include <bough/scenegraph/traverse.hpp>
#include <bough/systems/animation_system.hpp>

#include "load_options.hpp"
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

bool asks_for_animation(const Arguments& arguments) {
    return arguments.has("clip") || arguments.has("speed") || arguments.has("loop");
}

/// Leaves alone what the options do not mention, so that a saved scene goes on from where it was.
void set_playback(const Scene& scene, const Arguments& arguments, bool loop) {
    const float speed = arguments.number("speed", 1);
    if (const auto clip = arguments.text("clip")) play(scene.root(), *clip, {speed, loop});
    scene.each<Animator>([&](Animator& animator) {
        if (arguments.has("speed")) animator.speed = speed;
        if (loop) animator.loop = true;
    });
}

}  // namespace

std::vector<std::string> Job::options_with(const std::vector<std::string>& others) {
    std::vector<std::string> names{"system", "frames", "dt", "from", "order", "threads", "clip", "speed"};
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::vector<std::string> Job::flags_with(std::vector<std::string> others) {
    others.insert(others.end(), {"strict", "loop"});
    return others;
}

Job::Job(const Invocation& invocation, const Arguments& arguments, const std::string& source,
         JobPurpose purpose)
    : console_{invocation.console},
      options_{traversal_options(arguments)},
      frames_{arguments.count("frames", 1)},
      scene_{invocation.program.registry} {
    const std::string from = arguments.text("from").value_or("/");
    const Sample* sample = find_sample(invocation.program, source);
    std::vector<std::string> names = arguments.list("system");
    if (names.empty() && sample != nullptr) {
        names = sample->systems;
    } else if (names.empty()) {
        names = {"transform", "bounds"};
        if (purpose.live || asks_for_animation(arguments)) names.insert(names.begin(), "animation");
    }

    // A sample may register systems as it is built. For a file they come first, so that a typing mistake is
    // not found after a long load.
    LoadOptions loading = load_options(arguments);
    loading.report_unread = purpose.report_unread;
    if (sample != nullptr) open_scene(invocation, source, scene_, loading);
    std::vector<std::unique_ptr<System>> made;
    for (const std::string& name : names) made.push_back(scene_.registry().make_system(name));
    if (sample == nullptr) open_scene(invocation, source, scene_, loading);
    from_ = scene_.at(from);
    set_playback(scene_, arguments, purpose.live || arguments.has("loop"));

    manager_ = std::make_unique<SystemManager>(from_);
    for (std::unique_ptr<System>& system : made) manager_->add(std::move(system));
    if (arguments.has("strict")) coverage_.emplace(from_, this->systems());
}

std::vector<const System*> Job::systems() const {
    const std::vector<System*> systems = manager_->systems();
    return {systems.begin(), systems.end()};
}

void Job::run(Trace* trace) {
    run(trace, [&](const std::function<void()>& step) {
        ProgressLine progress{console_};
        while (frame() < frames_) {
            if (trace == nullptr) progress.update("frame", frame() + 1, frames_);
            step();
        }
    });
}

void Job::run(Trace* trace, const std::function<void(const std::function<void()>& step)>& drive) {
    const Options options = start(trace);
    drive([&] { manager_->update(options); });
    manager_->stop();
}

Options Job::start(Trace* trace) {
    // The check is of the whole run, so it listens to the trace in place of making each traversal strict.
    checked_ = Trace{[this, trace](const TraceStep& step) {
                         if (coverage_) coverage_->note(step);
                         if (trace != nullptr) trace->add(step);
                     },
                     [trace] {
                         if (trace != nullptr) trace->begin_traversal();
                     }};
    Options options = options_;
    options.trace = coverage_ ? &checked_ : trace;
    manager_->start();
    return options;
}

void Job::require_coverage() const {
    if (coverage_) coverage_->require_complete();
}

}  // namespace bough::detail::cli
