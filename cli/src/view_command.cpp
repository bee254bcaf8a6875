#include <bough/cli/viewing.hpp>
#include <bough/formats/trace_writer.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include "live_command.hpp"
#include "load_options.hpp"
#include "scene_source.hpp"

namespace bough::detail::cli {
namespace {

void read_size(const std::string& text, Viewing& viewing) {
    constexpr int longest_side = 8192;
    const auto side = [&](const std::string& digits) {
        const int pixels = parse_number<int>(digits).value_or(0);
        if (pixels > 0 && pixels <= longest_side) return pixels;
        throw UsageError("--size takes WIDTHxHEIGHT, each from 1 to " + std::to_string(longest_side) +
                         ", not " + in_quotes(text));
    };
    const std::size_t cross = text.find('x');
    viewing.width = side(text.substr(0, cross));
    viewing.height = side(cross == text.npos ? "" : text.substr(cross + 1));
}

Viewing viewing_options(const Invocation& invocation, const Arguments& arguments, const std::string& source) {
    Viewing viewing;
    viewing.title = text_of(path_of(source).filename());
    viewing.is_sample = find_sample(invocation.program, source) != nullptr;
    viewing.folder = path_of(source).parent_path();
    viewing.screenshot = path_of(arguments.text("screenshot").value_or(""));
    if (arguments.has("screenshot") && extension_of(viewing.screenshot) != ".png")
        throw UsageError("--screenshot writes a PNG file, so its name must end in .png");
    if (arguments.has("frames") || arguments.has("screenshot")) viewing.frames = arguments.count("frames", 1);
    if (const auto size = arguments.text("size")) read_size(*size, viewing);
    viewing.loading = load_options(arguments);
    viewing.loading.on_warning = [&](const std::string& message) { print_warning(invocation, message); };
    viewing.output = &invocation.console.out;
    return viewing;
}

}  // namespace

int view_command(const Invocation& invocation) {
    const Arguments arguments = live_arguments(invocation, {"screenshot", "size", "camera"});
    const std::string& source = arguments.operands({"SCENE"}).front();
    const Aftermath aftermath{invocation, arguments};
    Viewing viewing = viewing_options(invocation, arguments, source);
    if (!invocation.program.window) {
        hand_over_to_twin(invocation, "view");
        throw Error(
            "this program has no window, which needs SDL2, OpenGL and stb, on Linux. \"scripts/bough view\" "
            "installs them and builds it; or install libsdl2-dev and libstb-dev, and build again. A program "
            "of "
            "your own links bough::window and sets Program::window");
    }

    Job job{invocation, arguments, source, {.live = true}};
    viewing.from = job.from();
    viewing.dt = job.dt();
    if (const auto camera = arguments.text("camera")) viewing.camera = job.scene().at(*camera);
    Trace trace = trace_to(invocation.console.out, TraceFormat::text);
    job.run(arguments.has("trace") ? &trace : nullptr, [&](const std::function<void()>& step) {
        viewing.step = step;
        invocation.program.window(viewing);
    });
    aftermath.write(job);
    return 0;
}

}  // namespace bough::detail::cli
