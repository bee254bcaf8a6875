#pragma once

#include <bough/cli/command_line.hpp>

#include <string>
#include <vector>

namespace bough::detail::cli {

/// What every command is given. Commands report failure by throwing.
struct Invocation {
    const Program& program;  ///< Its registry is complete.
    const Console& console;
    std::vector<std::string> arguments;  ///< Those after the command's name.
};

void explain_command(const Invocation& invocation);
void list_command(const Invocation& invocation);
void run_command(const Invocation& invocation);

}  // namespace bough::detail::cli
