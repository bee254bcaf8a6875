#pragma once

#include <bough/cli/sample.hpp>
#include <bough/framework/registry.hpp>

#include <iosfwd>
#include <string>
#include <vector>

namespace bough {

struct Inspecting;
struct Viewing;

/// What a program brings to the command line. The built-in components and systems are added to these.
struct Program {
    std::string name = "bough";  ///< For help and messages.
    Registry registry{};
    std::vector<Sample> samples{};

    /// What `view` opens: `show_window` of bough::window, say. If empty, `view` runs the program beside this
    /// one that has its name and "-view".
    std::function<void(const Viewing&)> window{};

    /// The same for `inspect`: `run_inspector` of bough::inspector, or else the program that ends in
    /// "-inspect".
    std::function<void(const Inspecting&)> inspector{};
};

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;    ///< In what goes to `out`.
    bool progress = false;  ///< A line on `err` that is rewritten during long work.
};

/// The whole of a `main`. Returns the exit status: 0, 1 for bad input, or 2 for bad usage.
int run_command_line(int argc, const char* const* argv, const Program& program = {});

/// The same on other streams. `arguments` is without the program's name.
int run_command_line(const std::vector<std::string>& arguments, const Program& program,
                     const Console& console);

}  // namespace bough
