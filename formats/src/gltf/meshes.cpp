#include "meshes.hpp"

#include <algorithm>

namespace bough::detail::gltf {
namespace {

template <class Element>
std::vector<Element> one_for_each_position(std::vector<Element> values, json::Value reference,
                                           const Primitive& primitive) {
    if (values.size() == primitive.positions.size()) return values;
    reference.fail("the attribute has " + std::to_string(values.size()) + " elements, and POSITION has " +
                   std::to_string(primitive.positions.size()));
}

}  // namespace

Meshes::Meshes(json::Value file, Surroundings surroundings, std::size_t max_decoded_bytes)
    : meshes_{file, "meshes"},
      accessors_{file, std::move(surroundings), max_decoded_bytes},
      decoded_(meshes_.size()) {}

std::shared_ptr<const Geometry> Meshes::geometry(json::Value reference) {
    std::shared_ptr<const Geometry>& decoded = decoded_[meshes_.index_from(reference)];
    if (decoded) return decoded;

    const json::Value mesh = meshes_[reference];
    Geometry geometry;
    if (const auto name = mesh.find("name"); name && !name->is(json::Kind::null))
        geometry.name = name->string();
    for (const json::Value primitive : list_at(mesh, "primitives"))
        geometry.primitives.push_back(read_primitive(primitive));
    return decoded = std::make_shared<const Geometry>(std::move(geometry));
}

Primitive Meshes::read_primitive(json::Value json) {
    Primitive primitive;
    if (const auto mode = json.find("mode")) {
        primitive.topology =
            static_cast<Topology>(mode->natural(static_cast<std::uint64_t>(Topology::triangle_fan)));
    }
    const json::Value attributes = json.at("attributes");
    const std::optional<json::Value> positions = attributes.find("POSITION");
    if (!positions) return primitive;  // Legal, and not to be drawn.

    primitive.declared_box = accessors_.declared_box(*positions);
    if (std::string compression = compression_of(json); !compression.empty()) {
        compressions_.insert(std::move(compression));
        return primitive;
    }

    primitive.positions = accessors_.vec3s(*positions);
    if (const auto normals = attributes.find("NORMAL")) {
        primitive.normals = one_for_each_position(accessors_.vec3s(*normals), *normals, primitive);
    }
    if (const auto texcoords = attributes.find("TEXCOORD_0")) {
        primitive.texcoords = one_for_each_position(accessors_.vec2s(*texcoords), *texcoords, primitive);
    }
    if (const auto indices = json.find("indices")) {
        primitive.indices = accessors_.indices(*indices);
        const auto highest = std::ranges::max_element(primitive.indices);
        if (highest != primitive.indices.end() && *highest >= primitive.positions.size()) {
            indices->fail("vertex index " + std::to_string(*highest) + " is out of range for " +
                          std::to_string(primitive.positions.size()) + " positions");
        }
    }
    return primitive;
}

std::string Meshes::compression_of(json::Value primitive) const {
    std::vector<json::Value> used;
    for (const json::Member& attribute : primitive.at("attributes").members())
        used.push_back(attribute.value);
    if (const auto indices = primitive.find("indices")) used.push_back(*indices);

    // A Draco file may carry a plain copy as well, for readers such as this one.
    const bool is_draco = has_extension(primitive, "KHR_draco_mesh_compression");
    for (const json::Value accessor : used) {
        if (is_draco && !accessors_.has_data(accessor)) return "Draco";
        if (accessors_.is_compressed(accessor)) return "meshopt";
    }
    return "";
}

}  // namespace bough::detail::gltf
