#include <bough/formats/detail/page_recorder.hpp>

#include "commands.hpp"
#include "destination.hpp"
#include "job.hpp"
#include "load_options.hpp"

namespace bough::detail::cli {
namespace {

ExplainOptions page_options(const Arguments& arguments) {
    // Only the file's name, so that a page handed to a class says nothing of its author's folders.
    const std::string scene = text_of(path_of(arguments.operands({"SCENE"}).front()).filename());
    ExplainOptions options;
    options.title = arguments.text("title").value_or(scene == "-" ? "" : scene);
    options.max_steps = arguments.count("max-steps", options.max_steps);
    options.max_nodes = arguments.count("max-nodes", options.max_nodes);
    return options;
}

}  // namespace

int explain_command(const Invocation& invocation) {
    const Arguments arguments =
        reading_arguments(invocation.arguments, Job::options_with({"out", "title", "max-steps", "max-nodes"}),
                          Job::flags_with({}));
    const ExplainOptions options = page_options(arguments);
    if (!arguments.has("out")) throw UsageError("explain needs a file to write: add --out page.html");
    const Destination destination{invocation, arguments};
    Job job{invocation, arguments, arguments.operands({"SCENE"}).front()};

    const auto recorder = std::make_shared<PageRecorder>(job.from(), job.systems(), options);
    job.manager().observe(recorder);

    const auto write = [&](std::ostream& output) { recorder->write(output); };
    try {
        job.run(&recorder->trace());
    } catch (...) {
        destination.write(write);  // The steps up to a failure are the ones most worth seeing.
        throw;
    }
    destination.write(write);
    job.require_coverage();
    return 0;
}

}  // namespace bough::detail::cli
