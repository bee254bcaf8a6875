#include <bough/formats/diff.hpp>
#include <bough/scenegraph/scene.hpp>

#include "arguments.hpp"
#include "load_options.hpp"
#include "scene_source.hpp"

#include <ostream>

namespace bough::detail::cli {

int diff_command(const Invocation& invocation) {
    const Arguments arguments = reading_arguments(invocation.arguments, {}, {});
    const std::vector<std::string>& operands = arguments.operands({"A", "B"});
    if (operands[0] == "-" && operands[1] == "-")
        throw UsageError("only one of A and B can be standard input");
    Scene before{invocation.program.registry};
    Scene after{invocation.program.registry};
    open_scene(invocation, operands[0], before, load_options(arguments));
    open_scene(invocation, operands[1], after, load_options(arguments));

    const std::vector<Difference> differences = diff(before.root(), after.root());
    for (const Difference& difference : differences) invocation.console.out << difference << '\n';
    return differences.empty() ? 0 : 1;
}

}  // namespace bough::detail::cli
