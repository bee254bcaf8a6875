#pragma once

#include <bough/formats/load.hpp>

#include "commands.hpp"

namespace bough::detail::cli {

/// Null if that is a file.
const Sample* find_sample(const Program& program, const std::string& source);

/// Builds the sample, or loads the file or standard input.
void open_scene(const Invocation& invocation, const std::string& source, Scene& scene, LoadOptions options);

void print_warning(const Invocation& invocation, const std::string& message);

}  // namespace bough::detail::cli
