#include <bough/framework/text.hpp>
#include <bough/framework/text_table.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>

#include "arguments.hpp"
#include "commands.hpp"

#include <ostream>

namespace bough::detail::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void list_samples(const Program& program, std::ostream& output) {
    if (program.samples.empty()) return;
    Rows rows{{"SAMPLE", "SYSTEMS", "ABOUT"}};
    for (const Sample& sample : program.samples)
        rows.push_back({sample.name, join(sample.systems, ","), sample.summary});
    print_aligned(rows, output);
    output << '\n';
}

void list_entries(const Registry& registry, Registry::Kind kind, const std::string& title,
                  std::ostream& output) {
    Rows rows{{title, "TYPE", "ID"}};
    for (const Registry::Entry& entry : registry.entries()) {
        if (entry.kind == kind) rows.push_back({entry.name, entry.type, entry.id});
    }
    print_aligned(rows, output);
}

void list_matrix(const Registry& registry, const std::vector<std::string>& names, std::ostream& output) {
    std::vector<std::unique_ptr<System>> owned;
    std::vector<const System*> systems;
    for (const std::string& name : names)
        systems.push_back(owned.emplace_back(registry.make_system(name)).get());
    output << (names.empty() ? DispatchMatrix{registry} : DispatchMatrix{registry, systems});
}

}  // namespace

int list_command(const Invocation& invocation) {
    const Arguments arguments{invocation.arguments, {"system"}, {"matrix"}};
    arguments.operands({});

    std::ostream& output = invocation.console.out;
    if (arguments.has("matrix")) {
        list_matrix(invocation.program.registry, arguments.list("system"), output);
        return 0;
    }
    if (arguments.has("system")) throw UsageError("list takes --system only with --matrix");
    list_samples(invocation.program, output);
    list_entries(invocation.program.registry, Registry::Kind::system, "SYSTEM", output);
    output << '\n';
    list_entries(invocation.program.registry, Registry::Kind::component_type, "COMPONENT", output);
    return 0;
}

}  // namespace bough::detail::cli
