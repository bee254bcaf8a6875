#include "job.hpp"

#include <bough/formats/load.hpp>
#include <bough/framework/detail/suggestion.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/trace_access.hpp>
#include <bough/scenegraph/traverse.hpp>

#include "progress_line.hpp"

#include <algorithm>

namespace bough::detail::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_threads = 1024;
constexpr float default_dt = 0.0166667F;
constexpr std::uintmax_t slow_file_bytes = 30'000'000;

Options traversal_options(const Arguments& arguments) {
    const std::vector<std::pair<std::string, Order>> orders{
        {"pre", Order::pre}, {"post", Order::post}, {"breadth", Order::breadth}};
    return {.order = choose("order", arguments.text("order").value_or("pre"), orders),
            .dt = arguments.seconds("dt", default_dt),
            .threads = static_cast<unsigned>(std::min(arguments.count("threads", 1), most_threads))};
}

[[noreturn]] void refuse_scene(const Program& program, const std::string& source) {
    Suggestion suggestion{source};
    for (const Sample& sample : program.samples) suggestion.consider(sample.name);
    throw Error("cannot find " + in_quotes(source) + ": no such file or sample" + suggestion.hint());
}

}  // namespace

std::vector<std::string> Job::options_with(const std::vector<std::string>& others) {
    std::vector<std::string> names{"system", "frames", "dt", "from", "order", "threads"};
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::vector<std::string> Job::flags_with(std::vector<std::string> others) {
    others.emplace_back("strict");
    return others;
}

Job::Job(const Invocation& invocation, const Arguments& arguments)
    : invocation_{invocation},
      options_{traversal_options(arguments)},
      frames_{arguments.count("frames", 1)},
      scene_{invocation.program.registry} {
    const std::string source = arguments.operands({"SCENE"}).front();
    const std::string from = arguments.text("from").value_or("/");
    const std::vector<std::string> systems = arguments.list("system");

    const std::vector<Sample>& samples = invocation.program.samples;
    std::vector<std::unique_ptr<System>> made;
    const auto make_systems = [&](const std::vector<std::string>& defaults) {
        for (const std::string& name : systems.empty() ? defaults : systems)
            made.push_back(scene_.registry().make_system(name));
    };
    if (const auto sample = std::ranges::find(samples, source, &Sample::name); sample != samples.end()) {
        if (sample->build) sample->build(scene_);
        make_systems(sample->systems);
    } else {
        make_systems(
            {"transform", "bounds"});  // First, so that a typing mistake is not found after a long load.
        load_scene(source);
    }
    from_ = scene_.at(from);

    manager_ = std::make_unique<SystemManager>(from_);
    for (std::unique_ptr<System>& system : made) manager_->add(std::move(system));
    if (arguments.has("strict")) coverage_.emplace(from_, this->systems());
}

std::vector<const System*> Job::systems() const {
    const std::vector<System*> systems = manager_->systems();
    return {systems.begin(), systems.end()};
}

void Job::load_scene(const std::string& source) {
    const Console& console = invocation_.console;
    ProgressLine progress{console};
    const LoadOptions options{
        .on_warning =
            [&](const std::string& message) {
                progress.wipe();
                console.err << invocation_.program.name << ": warning: " << message << '\n';
            },
        .on_progress = [&](std::size_t done,
                           std::size_t total) { progress.update("loading node", done, total); }};
    if (source == "-") {
        load(console.in, scene_.root(), options);
        return;
    }

    std::error_code error;
    if (!fs::exists(source, error) && !error) refuse_scene(invocation_.program, source);
    if (fs::file_size(source, error) > slow_file_bytes && !error)
        progress.show("reading " + printable(fs::path{source}.filename().string()));
    load(source, scene_.root(), options);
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
