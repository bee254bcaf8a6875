#pragma once

#include <bough/cli/command_line.hpp>

namespace bough::detail::cli {

std::string help_text(const Program& program);

}  // namespace bough::detail::cli
