#include <bough/formats/trace_writer.hpp>
#include <bough/formats/tree.hpp>

#include "commands.hpp"
#include "destination.hpp"
#include "job.hpp"
#include "load_options.hpp"
#include "output_format.hpp"
#include "profile.hpp"
#include "scene_source.hpp"

namespace bough::detail::cli {
namespace {

/// Where the trace goes, and whether the scene is written too.
enum class Tracing : std::uint8_t { off, before_the_tree, in_place_of_the_scene, to_the_console };

Tracing tracing_for(const Arguments& arguments, const Destination& destination, Format format) {
    if (!arguments.has("trace")) return Tracing::off;
    if (format == Format::tree) return Tracing::before_the_tree;
    // `--out scene.json` alone names a scene, perhaps the very one that was read.
    const bool names_a_scene = (format != Format::json && format != Format::mermaid) ||
                               (!arguments.has("format") && destination.extension() == ".json");
    if (!names_a_scene) return Tracing::in_place_of_the_scene;
    if (destination.is_console()) throw UsageError("a trace has no such format; use tree, json or mermaid");
    return Tracing::to_the_console;
}

void run_traced(Job& job, std::ostream& output, TraceFormat format, const SaveOptions& options = {}) {
    Trace trace = trace_to(output, format, options);
    job.run(&trace);
}

}  // namespace

int run_command(const Invocation& invocation) {
    const Arguments arguments = reading_arguments(invocation.arguments, Job::options_with({"format", "out"}),
                                                  Job::flags_with({"trace", "profile"}));
    const Destination destination{invocation, arguments};
    const Format format = choose_format(arguments, destination.extension(), scene_formats(), Format::tree);
    const Tracing tracing = tracing_for(arguments, destination, format);
    const bool writes_gltf = format == Format::gltf || format == Format::glb;
    Job job{invocation, arguments, arguments.operands({"SCENE"}).front(), {.report_unread = writes_gltf}};
    const auto before = format == Format::tree ? std::make_unique<Snapshot>(job.scene().root()) : nullptr;

    if (tracing == Tracing::off) job.run();
    if (tracing == Tracing::to_the_console) run_traced(job, invocation.console.out, TraceFormat::text);
    destination.write([&](std::ostream& output) {
        if (tracing == Tracing::in_place_of_the_scene) {
            return run_traced(job, output,
                              format == Format::json ? TraceFormat::json_lines : TraceFormat::mermaid,
                              {[&](const std::string& message) { print_warning(invocation, message); }});
        }
        if (tracing == Tracing::before_the_tree) {
            run_traced(job, output, TraceFormat::text);
            output << '\n';
        }
        if (format != Format::tree) return write_scene(invocation, job.scene().root(), format, output);
        print_tree(job.scene().root(), output,
                   {before.get(), destination.is_console() && invocation.console.colour});
    });
    if (arguments.has("profile")) print_profile(job.manager().timings(), invocation.console.err);
    job.require_coverage();
    return 0;
}

}  // namespace bough::detail::cli
