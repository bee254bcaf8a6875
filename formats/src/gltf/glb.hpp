#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bough::detail::gltf {

/// The chunks of a binary glTF file.
struct Glb {
    std::string_view json;
    std::optional<std::string_view> binary;
};

inline bool is_glb(std::string_view bytes) { return bytes.starts_with("glTF"); }

/// Throws with the file's name and the byte offset.
Glb split_glb(std::string_view bytes, const std::string& file_name);

}  // namespace bough::detail::gltf
