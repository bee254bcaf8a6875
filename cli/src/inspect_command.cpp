#include <bough/cli/inspecting.hpp>
#include <bough/formats/trace_writer.hpp>

#include "live_command.hpp"

#include <limits>

namespace bough::detail::cli {
namespace {

struct InspectedRun {
    InspectedRun(const Invocation& invocation, const Arguments& arguments, const std::string& source)
        : trace{trace_to(invocation.console.out, TraceFormat::text)},
          job{invocation, arguments, source, {.live = true}} {}

    Trace trace;
    Job job;
};

Inspecting inspecting_options(const Arguments& arguments, const std::string& source) {
    const std::uint64_t port = arguments.count("port", 0);
    if (port > std::numeric_limits<std::uint16_t>::max())
        throw UsageError("--port takes a number from 0 to 65535, not " + std::to_string(port));

    Inspecting inspecting;
    inspecting.title = source == "-" ? "" : text_of(path_of(source).filename());
    inspecting.port = static_cast<std::uint16_t>(port);
    if (arguments.has("frames")) inspecting.frames = arguments.count("frames", 0);
    return inspecting;
}

}  // namespace

int inspect_command(const Invocation& invocation) {
    const Arguments arguments = live_arguments(invocation, {"port"});
    const std::string& source = arguments.operands({"SCENE"}).front();
    const Aftermath aftermath{invocation, arguments};
    Inspecting inspecting = inspecting_options(arguments, source);
    if (!invocation.program.inspector) {
        hand_over_to_twin(invocation, "inspect");
        throw Error(
            "this program has no inspector. \"scripts/bough inspect\" builds it. A program of your own links "
            "bough::inspector and sets Program::inspector");
    }

    const auto run = std::make_shared<InspectedRun>(invocation, arguments, source);
    inspecting.systems = {run, &run->job.manager()};
    inspecting.options = run->job.start(arguments.has("trace") ? &run->trace : nullptr);
    inspecting.output = &invocation.console.out;
    inspecting.errors = &invocation.console.err;
    invocation.program.inspector(inspecting);

    // An inspector inside a web page cannot wait here. It keeps the systems, and goes on with them later.
    inspecting.systems.reset();
    if (run.use_count() > 1) return 0;
    run->job.manager().stop();
    aftermath.write(run->job);
    return 0;
}

}  // namespace bough::detail::cli
