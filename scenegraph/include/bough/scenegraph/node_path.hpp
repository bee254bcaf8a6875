// The syntax of paths, for a file format that has nodes of its own to resolve them among.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bough {

/// One step down: to the child that is number `rank`, from 0, among those of its name.
struct PathStep {
    std::string name;
    std::size_t rank = 0;
};

/// The steps after the leading `/`, if there is one. Empty if the text is no path.
std::optional<std::vector<PathStep>> parse_path(std::string_view path);

/// One step as a path spells it, without a `/`.
std::string step_text(std::string_view name, std::size_t rank);

}  // namespace bough
