#pragma once

#include "commands.hpp"

namespace bough::detail::cli {

/// Null if that is a file.
const Sample* find_sample(const Program& program, const std::string& source);

/// Builds the sample, or loads the file or standard input.
void open_scene(const Invocation& invocation, const std::string& source, Scene& scene,
                bool report_unread = false);

void print_warning(const Invocation& invocation, const std::string& message);

}  // namespace bough::detail::cli
