#pragma once

#include <bough/formats/detail/files.hpp>

#include "arguments.hpp"
#include "commands.hpp"

namespace bough::detail::cli {

/// Where a command's result goes: the file of `--out`, else standard output.
class Destination {
public:
    Destination(const Invocation& invocation, const Arguments& arguments)
        : Destination{invocation, arguments.text("out").value_or("-")} {}
    Destination(const Invocation& invocation, std::string file)
        : console_{invocation.console}, file_{std::move(file)} {}

    bool is_console() const { return file_ == "-"; }
    std::string extension() const { return extension_of(path_of(file_)); }

    void write(const std::function<void(std::ostream&)>& write) const {
        is_console() ? write(console_.out) : write_file(path_of(file_), write);
    }

private:
    const Console& console_;
    std::string file_;
};

}  // namespace bough::detail::cli
