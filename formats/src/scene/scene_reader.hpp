#pragma once

#include <bough/formats/load.hpp>

#include "../json/document.hpp"

namespace bough::detail::scene_file {

std::vector<Node> read(const json::Document& document, Node under, const LoadOptions& options);

}  // namespace bough::detail::scene_file
