#pragma once

#include <bough/formats/load.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace bough::detail::gltf {

/// The bytes of a `data:` URI, or up to `most` of the regular file that a relative one names.
/// Never uses the network. Throws an Error.
std::string read_uri(std::string_view uri, const std::filesystem::path& folder, const LoadOptions& options,
                     std::size_t most);

}  // namespace bough::detail::gltf
