#include <bough/formats/unrecognized.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/query.hpp>

#include "commands.hpp"
#include "destination.hpp"
#include "job.hpp"
#include "load_options.hpp"
#include "output_format.hpp"

namespace bough::detail::cli {

int query_command(const Invocation& invocation) {
    const Arguments arguments = reading_arguments(
        invocation.arguments, Job::options_with({"format", "out", "param"}), {"explain", "loop"});
    const std::vector<std::string>& operands = arguments.operands({"SCENE", "QUERY"});
    const Destination destination{invocation, arguments};
    const Format format = choose_format(
        arguments, destination.extension(),
        {Format::table, Format::json, Format::csv, Format::arrow, Format::parquet}, Format::table);
    for (const std::string& binding : arguments.all("param")) {
        if (binding.find('=') == binding.npos)
            throw UsageError("--param takes NAME=VALUE, not " + in_quotes(binding));
    }

    Job job{invocation, arguments, operands[0]};
    if (arguments.has("system") || arguments.has("frames")) job.run();
    if (arguments.has("lenient")) guess_unrecognized_types(job.scene());
    Query query{job.scene(), operands[1], load_options(arguments).limits};
    for (const std::string& binding : arguments.all("param"))
        query.bind_text(binding.substr(0, binding.find('=')), binding.substr(binding.find('=') + 1));

    // The plan is the result, unless the rows were asked for in some form.
    const bool wants_rows = !arguments.has("explain") || format != Format::table;
    if (arguments.has("explain") && wants_rows) invocation.console.err << query.explain();
    destination.write([&](std::ostream& output) {
        wants_rows ? write_table(query.table(), format, output) : void(output << query.explain());
    });
    return 0;
}

}  // namespace bough::detail::cli
