#pragma once

#include <bough/formats/load.hpp>

#include "arguments.hpp"

namespace bough::detail::cli {

/// The arguments of a command that reads a scene: its own, and those that say how files are to be read.
Arguments reading_arguments(const std::vector<std::string>& words, std::vector<std::string> valued,
                            std::vector<std::string> flags);

LoadOptions load_options(const Arguments& arguments);

}  // namespace bough::detail::cli
