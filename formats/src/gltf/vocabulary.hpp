// Names and numbers that the reader and the writer share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bough::detail::gltf {

constexpr std::string_view lights_extension = "KHR_lights_punctual";
constexpr std::string_view unlit_extension = "KHR_materials_unlit";
constexpr std::string_view texture_transform_extension = "KHR_texture_transform";
constexpr std::string_view visibility_extension = "KHR_node_visibility";
constexpr std::string_view instancing_extension = "EXT_mesh_gpu_instancing";
constexpr std::string_view quantization_extension = "KHR_mesh_quantization";
constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";
constexpr std::array<std::string_view, 2> meshopt_extensions{"EXT_meshopt_compression",
                                                             "KHR_meshopt_compression"};

constexpr std::string_view lights_list = "KHR_lights_punctual/lights";
constexpr std::string_view variants_list = "KHR_materials_variants/variants";
constexpr std::string_view packets_list = "KHR_xmp_json_ld/packets";

/// A buffer view's `target`.
enum class Usage : std::uint16_t { other = 0, vertices = 34962, indices = 34963 };

// OpenGL's numbers.
constexpr int float_components = 5126;
constexpr int nearest_filter = 9728;
constexpr int clamp_wrap = 33071;
constexpr int mirror_wrap = 33648;

// Keys that bough adds to the JSON of a GltfPart, and takes out again.
constexpr std::string_view link_key = "bough:link";    ///< Beside `rest` if it stands for a JSON pointer.
constexpr std::string_view usage_key = "bough:usage";  ///< Of an accessor.
constexpr std::string_view count_key =
    "bough:count";  ///< How many vertices or instances its accessors are for.
constexpr std::string_view unknown_required_key = "bough:required";  ///< Of a file: extensions, as keys.
constexpr std::string_view texcoord_key = "bough:texcoord";  ///< The set that a Primitive's `texcoords` are.

/// Whether a link to an entry means that very one, and not just what it says.
inline bool has_identity(std::string_view list) {
    return list == "nodes" || list == "meshes" || list == "materials" || list == "cameras" ||
           list == "skins" || list == "animations" || list == lights_list;
}

}  // namespace bough::detail::gltf
