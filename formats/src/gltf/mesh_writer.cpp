#include "mesh_writer.hpp"

#include <bough/framework/text.hpp>

#include <boost/endian/conversion.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bough::detail::gltf {
namespace {

constexpr int vertex_buffer = 34962;
constexpr int index_buffer = 34963;
constexpr int unsigned_int_components = 5125;
constexpr int float_components = 5126;

bool obeys_gltf(const Primitive& primitive) {
    const std::size_t count = primitive.positions.size();
    const auto is_finite = [](glm::vec3 point) {
        return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
    };
    const auto is_unit = [](glm::vec3 normal) { return std::abs(glm::length(normal) - 1) < 0.005F; };
    return count > 0 && primitive.topology <= Topology::triangle_fan &&
           std::ranges::all_of(primitive.positions, is_finite) &&
           (primitive.normals.empty() || primitive.normals.size() == count) &&
           std::ranges::all_of(primitive.normals, is_unit) &&
           (primitive.texcoords.empty() || primitive.texcoords.size() == count) &&
           std::ranges::all_of(primitive.texcoords, [&](glm::vec2 uv) { return is_finite({uv, 0}); }) &&
           std::ranges::all_of(primitive.indices, [&](std::uint32_t index) { return index < count; });
}

void append_word(std::string& bytes, std::uint32_t word) {
    bytes.resize(bytes.size() + 4);
    boost::endian::store_little_u32(reinterpret_cast<unsigned char*>(&bytes[bytes.size() - 4]), word);
}

}  // namespace

std::optional<std::size_t> MeshWriter::add(const Geometry& geometry) {
    const auto [known, is_new] = known_.try_emplace(&geometry);
    if (!is_new || geometry.primitives.empty() || !std::ranges::all_of(geometry.primitives, obeys_gltf) ||
        find_invalid_utf8(geometry.name) != std::string::npos)
        return known->second;

    meshes_.push_back(&geometry);
    return known->second = meshes_.size() - 1;
}

void MeshWriter::write(json::Writer& json) {
    write_objects(json, "meshes", meshes_.size(), [&](std::size_t index) {
        json.key("name").value(meshes_[index]->name);
        json.key("primitives").array(meshes_[index]->primitives, [&](const Primitive& primitive) {
            json.object([&] { write_primitive(json, primitive); });
        });
    });
    write_objects(json, "accessors", accessors_.size(),
                  [&](std::size_t index) { write_accessor(json, accessors_[index], index); });
    write_objects(json, "bufferViews", accessors_.size(),
                  [&](std::size_t index) { write_view(json, accessors_[index]); });
}

void MeshWriter::write_primitive(json::Writer& json, const Primitive& primitive) {
    Box box;
    for (const glm::vec3 position : primitive.positions) box.include({position, position});
    json.key("attributes").object([&] {
        json.key("POSITION").value(add_accessor(primitive.positions, "VEC3", box));
        if (!primitive.normals.empty()) json.key("NORMAL").value(add_accessor(primitive.normals, "VEC3"));
        if (!primitive.texcoords.empty())
            json.key("TEXCOORD_0").value(add_accessor(primitive.texcoords, "VEC2"));
    });
    if (!primitive.indices.empty()) json.key("indices").value(add_accessor(primitive.indices, "SCALAR"));
    json.key("mode").value(static_cast<int>(primitive.topology));
}

void MeshWriter::write_accessor(json::Writer& json, const Accessor& accessor, std::size_t view) {
    json.key("bufferView").value(view);
    json.key("count").value(accessor.count);
    json.key("componentType").value(accessor.holds_indices() ? unsigned_int_components : float_components);
    json.key("type").value(accessor.type);
    if (!accessor.limits) return;
    const Box& box = *accessor.limits;
    json.key("min").values(std::array{box.min.x, box.min.y, box.min.z});
    json.key("max").values(std::array{box.max.x, box.max.y, box.max.z});
}

void MeshWriter::write_view(json::Writer& json, const Accessor& accessor) {
    json.key("buffer").value(0);
    json.key("byteOffset").value(accessor.byte_offset);
    json.key("byteLength").value(accessor.byte_length);
    json.key("target").value(accessor.holds_indices() ? index_buffer : vertex_buffer);
}

template <class Element>
std::size_t MeshWriter::add_accessor(const std::vector<Element>& elements, std::string_view type,
                                     std::optional<Box> limits) {
    const std::size_t start = bytes_.size();
    for (const Element& element : elements) {
        if constexpr (std::is_integral_v<Element>) {
            append_word(bytes_, element);
        } else {
            for (int i = 0; i < Element::length(); ++i)
                append_word(bytes_, std::bit_cast<std::uint32_t>(element[i]));
        }
    }
    accessors_.push_back({start, bytes_.size() - start, elements.size(), type, limits});
    return accessors_.size() - 1;
}

}  // namespace bough::detail::gltf
