#include <bough/scenegraph/scene.hpp>

#include "destination.hpp"
#include "load_options.hpp"
#include "output_format.hpp"
#include "scene_source.hpp"

namespace bough::detail::cli {

int convert_command(const Invocation& invocation) {
    const Arguments arguments = reading_arguments(invocation.arguments, {"format"}, {});
    const std::vector<std::string>& operands = arguments.operands({"IN", "OUT"});
    const Destination destination{invocation, operands[1]};
    const Format format =
        choose_format(arguments, destination.extension(), scene_formats(),
                      destination.is_console() ? std::optional{Format::json} : std::nullopt);

    Scene scene{invocation.program.registry};
    LoadOptions loading = load_options(arguments);
    loading.report_unread = true;
    open_scene(invocation, operands[0], scene, loading);
    if (format == Format::tree || format == Format::dot || format == Format::mermaid)
        print_warning(invocation, "that format is a picture of the scene, and cannot be read again");
    destination.write([&](std::ostream& output) { write_scene(invocation, scene.root(), format, output); });
    return 0;
}

}  // namespace bough::detail::cli
