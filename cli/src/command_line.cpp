#include <bough/cli/command_line.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/builtins.hpp>
#include <bough/version.hpp>

#include "arguments.hpp"
#include "commands.hpp"
#include "help.hpp"
#include "process.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace bough {
namespace {

using namespace detail::cli;

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

Program completed(Program program) {
    for (const Sample& sample : program.samples) {
        if (std::ranges::count(program.samples, sample.name, &Sample::name) > 1) {
            throw Error("two samples are called " + in_quotes(sample.name));
        }
        if (sample.register_types) sample.register_types(program.registry);
    }
    register_builtins(program.registry);
    return program;
}

int dispatch(const std::vector<std::string>& arguments, const Program& program, const Console& console) {
    if (arguments.empty()) throw UsageError("no command was given");
    int status = 0;
    const auto options_end = std::ranges::find(arguments, "--");
    const auto is_help = [](const std::string& argument) { return argument == "--help" || argument == "-h"; };
    if (arguments[0] == "help" || std::any_of(arguments.begin(), options_end, is_help)) {
        console.out << help_text(program);
    } else if (arguments[0] == "--version") {
        console.out << "bough " << BOUGH_VERSION_MAJOR << '.' << BOUGH_VERSION_MINOR << '.'
                    << BOUGH_VERSION_PATCH << '\n';
    } else {
        using Command = int (*)(const Invocation&);
        const auto command = choose<Command>("command", arguments[0],
                                             {{"list", list_command},
                                              {"run", run_command},
                                              {"query", query_command},
                                              {"explain", explain_command},
                                              {"inspect", inspect_command},
                                              {"view", view_command},
                                              {"convert", convert_command},
                                              {"diff", diff_command}});
        status = command({completed(program), console, {arguments.begin() + 1, arguments.end()}});
    }
    if (!console.out.flush()) throw Error("cannot write to standard output");
    return status;
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments, const Program& program,
                     const Console& console) {
    try {
        return dispatch(arguments, program, console);
    } catch (const UsageError& error) {
        console.err << program.name << ": " << error.what() << "\nTry \"" << program.name << " --help\".\n";
        return bad_usage;
    } catch (const std::bad_alloc&) {
        console.err << program.name << ": out of memory\n";
    } catch (const std::exception& error) {
        console.err << program.name << ": " << error.what() << '\n';
    }
    // To diff(1), 1 means that the two differ.
    return !arguments.empty() && arguments[0] == "diff" ? bad_usage : bad_input;
}

int run_command_line(int argc, const char* const* argv, const Program& program) {
    prepare_process();
    std::vector<std::string> arguments = read_arguments(argc, argv);
    if (!arguments.empty()) arguments.erase(arguments.begin());
    const char* no_colour = std::getenv("NO_COLOR");
    const bool colour = is_capable_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0');
    return run_command_line(arguments, program,
                            {std::cin, std::cout, std::cerr, colour, is_capable_terminal(stderr)});
}

}  // namespace bough
