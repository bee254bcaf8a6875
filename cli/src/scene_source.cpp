#include "scene_source.hpp"

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>
#ifdef BOUGH_HAS_ARROW
#include <bough/arrow/arrow.hpp>
#endif

#include "progress_line.hpp"

namespace bough::detail::cli {
namespace {

constexpr std::uintmax_t slow_file_bytes = 30'000'000;

[[noreturn]] void refuse_scene(const Program& program, const std::string& source) {
    Suggestion suggestion{source};
    for (const Sample& sample : program.samples) suggestion.consider(sample.name);
    throw Error("cannot find " + in_quotes(source) + ": no such file or sample" + suggestion.hint());
}

void load_any(const std::filesystem::path& file, Node under, const LoadOptions& options) {
#ifdef BOUGH_HAS_ARROW
    // A pipe cannot be looked into first.
    const std::string start = std::filesystem::is_regular_file(file) ? read_start(file, 6) : "";
    if (is_arrow_file(start) || (start.starts_with("PAR1") && extension_of(file) != ".csv")) {
        load_arrow(file, under, options);
        return;
    }
#endif
    load(file, under, options);
}

}  // namespace

const Sample* find_sample(const Program& program, const std::string& source) {
    const auto found = std::ranges::find(program.samples, source, &Sample::name);
    return found != program.samples.end() ? &*found : nullptr;
}

void open_scene(const Invocation& invocation, const std::string& source, Scene& scene, LoadOptions options) {
    if (const Sample* sample = find_sample(invocation.program, source)) {
        if (!options.walls.empty())
            throw Error("only a Tiled map has layers to make walls of, and " + in_quotes(source) +
                        " is a sample");
        if (sample->build) sample->build(scene);
        return;
    }
    ProgressLine progress{invocation.console};
    options.on_warning = [&](const std::string& message) {
        progress.wipe();
        print_warning(invocation, message);
    };
    options.on_progress = [&](std::size_t done, std::size_t total) {
        progress.update("loading node", done, total);
    };

    if (source == "-") {
        load(invocation.console.in, scene.root(), options);
        return;
    }

    const std::filesystem::path file = path_of(source);
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) refuse_scene(invocation.program, source);
    if (std::filesystem::file_size(file, error) > slow_file_bytes && !error)
        progress.show("reading " + printable(text_of(file.filename())));
    load_any(file, scene.root(), options);
}

void print_warning(const Invocation& invocation, const std::string& message) {
    invocation.console.err << invocation.program.name << ": warning: " << message << '\n';
}

}  // namespace bough::detail::cli
