#pragma once

#include <bough/scenegraph/system_manager.hpp>

#include <iosfwd>

namespace bough::detail::cli {

/// The table of `--profile`.
void print_profile(const std::vector<SystemTiming>& timings, std::ostream& output);

}  // namespace bough::detail::cli
