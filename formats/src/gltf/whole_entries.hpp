#pragma once

#include "accessors.hpp"
#include "json_edits.hpp"

namespace bough::detail::gltf {

/// An entry of one of the file's lists, with the bytes that it stands for in place of where they were.
struct WholeEntry {
    SavedValue json;
    std::vector<std::byte> bytes{};
};

/// Throws a Fault. An image that cannot be read keeps its `uri`, and adds to `problems`.
WholeEntry read_whole(std::string_view list, json::Value entry, Usage usage, Accessors& accessors,
                      std::vector<std::string>& problems);

/// By its first bytes. Empty if it is neither PNG nor JPEG.
std::string_view mime_type_of(std::span<const std::byte> image);

/// The members of an entry of `images` that its bytes do not tell.
SavedValue label_of_image(json::Value image, std::span<const std::byte> bytes);

}  // namespace bough::detail::gltf
