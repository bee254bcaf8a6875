#include <bough/formats/diagrams.hpp>
#include <bough/formats/save.hpp>
#include <bough/formats/trace_writer.hpp>
#include <bough/formats/tree.hpp>

#include "commands.hpp"
#include "destination.hpp"
#include "job.hpp"
#include "profile.hpp"

namespace bough::detail::cli {
namespace {

enum class Format : std::uint8_t { tree, json, dot, mermaid };

Format format_for(const Arguments& arguments, const Destination& destination) {
    const std::map<std::string, std::string> by_extension{
        {".json", "json"}, {".jsonl", "json"}, {".dot", "dot"}, {".gv", "dot"}, {".mmd", "mermaid"}};
    const auto implied = by_extension.find(destination.extension());
    return choose<Format>(
        "format", arguments.text("format").value_or(implied == by_extension.end() ? "tree" : implied->second),
        {{"tree", Format::tree}, {"json", Format::json}, {"dot", Format::dot}, {"mermaid", Format::mermaid}});
}

/// Where the trace goes, and whether the scene is written too.
enum class Tracing : std::uint8_t { off, before_the_tree, in_place_of_the_scene, to_the_console };

Tracing tracing_for(const Arguments& arguments, const Destination& destination, Format format) {
    if (!arguments.has("trace")) return Tracing::off;
    if (format == Format::tree) return Tracing::before_the_tree;
    // `--out scene.json` alone names a scene, perhaps the very one that was read.
    const bool names_a_scene =
        format == Format::dot || (!arguments.has("format") && destination.extension() == ".json");
    if (!names_a_scene) return Tracing::in_place_of_the_scene;
    if (destination.is_console()) throw UsageError("a trace has no dot format; use tree, json or mermaid");
    return Tracing::to_the_console;
}

void run_traced(Job& job, std::ostream& output, TraceFormat format) {
    Trace trace = trace_to(output, format);
    job.run(&trace);
}

void write_scene(Node root, Format format, const TreeOptions& tree_options, std::ostream& output) {
    switch (format) {
        case Format::tree: return print_tree(root, output, tree_options);
        case Format::json: return save(root, output);
        case Format::dot: return write_dot(root, output);
        case Format::mermaid: return write_mermaid(root, output);
    }
}

}  // namespace

void run_command(const Invocation& invocation) {
    const Arguments arguments{invocation.arguments, Job::options_with({"format", "out"}),
                              Job::flags_with({"trace", "profile"})};
    const Destination destination{invocation, arguments};
    const Format format = format_for(arguments, destination);
    const Tracing tracing = tracing_for(arguments, destination, format);
    Job job{invocation, arguments};
    const auto before = format == Format::tree ? std::make_unique<Snapshot>(job.scene().root()) : nullptr;

    if (tracing == Tracing::off) job.run();
    if (tracing == Tracing::to_the_console) run_traced(job, invocation.console.out, TraceFormat::text);
    destination.write([&](std::ostream& output) {
        if (tracing == Tracing::in_place_of_the_scene) {
            return run_traced(job, output,
                              format == Format::json ? TraceFormat::json_lines : TraceFormat::mermaid);
        }
        if (tracing == Tracing::before_the_tree) {
            run_traced(job, output, TraceFormat::text);
            output << '\n';
        }
        write_scene(job.scene().root(), format,
                    {before.get(), destination.is_console() && invocation.console.colour}, output);
    });
    if (arguments.has("profile")) print_profile(job.timings(), invocation.console.err);
    job.require_coverage();
}

}  // namespace bough::detail::cli
