#pragma once

#include <bough/formats/load.hpp>

namespace bough::detail {

std::vector<Node> read_csv(std::string_view utf8, const std::string& file_name, Node under,
                           const LoadOptions& options);

}  // namespace bough::detail
