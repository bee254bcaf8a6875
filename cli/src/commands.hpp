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

// Each returns the exit status.
int convert_command(const Invocation& invocation);
int diff_command(const Invocation& invocation);
int explain_command(const Invocation& invocation);
int inspect_command(const Invocation& invocation);
int list_command(const Invocation& invocation);
int query_command(const Invocation& invocation);
int run_command(const Invocation& invocation);
int view_command(const Invocation& invocation);

}  // namespace bough::detail::cli
