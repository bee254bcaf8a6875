#include <bough/formats/diagrams.hpp>
#include <bough/formats/save.hpp>
#include <bough/formats/tree.hpp>

#include "commands.hpp"
#include "destination.hpp"
#include "job.hpp"

namespace bough::detail::cli {
namespace {

enum class Format : std::uint8_t { tree, json, dot, mermaid };

Format format_for(const Arguments& arguments, const Destination& destination) {
    const std::map<std::string, std::string> by_extension{
        {".json", "json"}, {".dot", "dot"}, {".gv", "dot"}, {".mmd", "mermaid"}};
    const auto implied = by_extension.find(destination.extension());
    return choose<Format>(
        "format", arguments.text("format").value_or(implied == by_extension.end() ? "tree" : implied->second),
        {{"tree", Format::tree}, {"json", Format::json}, {"dot", Format::dot}, {"mermaid", Format::mermaid}});
}

}  // namespace

void run_command(const Invocation& invocation) {
    const Arguments arguments{invocation.arguments, Job::options_with({"format", "out"}), {}};
    const Destination destination{invocation, arguments};
    const Format format = format_for(arguments, destination);
    Job job{invocation, arguments};

    const auto before = format == Format::tree ? std::make_unique<Snapshot>(job.scene().root()) : nullptr;
    job.run();

    const Node root = job.scene().root();
    destination.write([&](std::ostream& output) {
        switch (format) {
            case Format::tree:
                return print_tree(root, output,
                                  {.before = before.get(),
                                   .colour = destination.is_console() && invocation.console.colour});
            case Format::json: return save(root, output);
            case Format::dot: return write_dot(root, output);
            case Format::mermaid: return write_mermaid(root, output);
        }
    });
}

}  // namespace bough::detail::cli
