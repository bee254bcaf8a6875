#pragma once

#include <bough/formats/load.hpp>

namespace bough::detail::tiled {

/// XML or JSON. `folder` is where the files that it names are looked for.
std::vector<Node> read(std::string utf8, const std::string& file_name, const std::filesystem::path& folder,
                       Node under, const LoadOptions& options);

}  // namespace bough::detail::tiled
