#pragma once

#include <bough/scenegraph/node.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bough::detail {

/// One step down: to the child that is number `rank`, from 0, among those of its name.
struct PathStep {
    std::string name;
    std::size_t rank = 0;
};

/// The steps after the leading `/`, if there is one. Empty if the text is no path.
std::optional<std::vector<PathStep>> parse_path(std::string_view path);

/// One step as a path spells it, without a `/`.
std::string step_text(std::string_view name, std::size_t rank);

bool is_deeper_than(Node node, std::size_t depth);

}  // namespace bough::detail
