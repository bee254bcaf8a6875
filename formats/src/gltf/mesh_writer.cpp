#include "mesh_writer.hpp"

#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/framework/detail/value_text.hpp>

#include <boost/endian/conversion.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::gltf {
namespace {

constexpr int vertex_buffer = 34962;
constexpr int index_buffer = 34963;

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

std::string floats_json(std::initializer_list<float> numbers) {
    std::vector<std::string> texts;
    for (const float number : numbers) texts.push_back(number_text(number));
    return '[' + join(texts, ", ") + ']';
}

std::string list_member(const std::string& name, const std::vector<std::string>& items) {
    return items.empty() ? "" : ",\n\"" + name + "\": [\n" + join(items, ",\n") + "\n]";
}

std::optional<std::size_t> MeshWriter::add(const Geometry& geometry) {
    const auto [known, is_new] = known_.try_emplace(&geometry);
    if (!is_new || geometry.primitives.empty() || !std::ranges::all_of(geometry.primitives, obeys_gltf) ||
        find_invalid_utf8(geometry.name) != std::string::npos)
        return known->second;

    std::vector<std::string> primitives;
    for (const Primitive& primitive : geometry.primitives) primitives.push_back(primitive_json(primitive));
    std::string& json = meshes_.emplace_back(R"({"name": )");
    append_json_string(json, geometry.name);
    json += R"(, "primitives": [)" + join(primitives, ", ") + "]}";
    return known->second = meshes_.size() - 1;
}

std::string MeshWriter::members() const {
    return list_member("meshes", meshes_) + list_member("accessors", accessors_) +
           list_member("bufferViews", views_);
}

std::string MeshWriter::primitive_json(const Primitive& primitive) {
    Box box;
    for (const glm::vec3 position : primitive.positions) box.include({position, position});
    const std::string limits = R"(, "min": )" + floats_json({box.min.x, box.min.y, box.min.z}) +
                               R"(, "max": )" + floats_json({box.max.x, box.max.y, box.max.z});
    const std::string floats = R"("componentType": 5126, "type": )";

    std::string json = R"({"attributes": {"POSITION": )" +
                       add_accessor(primitive.positions, floats + R"("VEC3")" + limits, vertex_buffer);
    if (!primitive.normals.empty())
        json += R"(, "NORMAL": )" + add_accessor(primitive.normals, floats + R"("VEC3")", vertex_buffer);
    if (!primitive.texcoords.empty())
        json +=
            R"(, "TEXCOORD_0": )" + add_accessor(primitive.texcoords, floats + R"("VEC2")", vertex_buffer);
    json += '}';
    if (!primitive.indices.empty())
        json += R"(, "indices": )" +
                add_accessor(primitive.indices, R"("componentType": 5125, "type": "SCALAR")", index_buffer);
    return json + R"(, "mode": )" + std::to_string(static_cast<int>(primitive.topology)) + '}';
}

template <class Element>
std::string MeshWriter::add_accessor(const std::vector<Element>& elements, const std::string& description,
                                     int target) {
    const std::size_t start = bytes_.size();
    for (const Element& element : elements) {
        if constexpr (std::is_integral_v<Element>) {
            append_word(bytes_, element);
        } else {
            for (int i = 0; i < Element::length(); ++i)
                append_word(bytes_, std::bit_cast<std::uint32_t>(element[i]));
        }
    }
    std::string number = std::to_string(views_.size());
    views_.push_back(R"({"buffer": 0, "byteOffset": )" + std::to_string(start) + R"(, "byteLength": )" +
                     std::to_string(bytes_.size() - start) + R"(, "target": )" + std::to_string(target) +
                     '}');
    accessors_.push_back(R"({"bufferView": )" + number + R"(, "count": )" + std::to_string(elements.size()) +
                         ", " + description + '}');
    return number;
}

}  // namespace bough::detail::gltf
