#include "meshes.hpp"

#include <bough/components/mesh.hpp>
#include <bough/scenegraph/scene.hpp>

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

std::size_t joints_followed(const Primitive& primitive) {
    std::size_t count = 0;
    for (const Influence& influence : primitive.influences) {
        for (int i = 0; i < 4; ++i) {
            if (influence.weights[i] != 0) count = std::max<std::size_t>(count, influence.joints[i] + 1);
        }
    }
    return count;
}

/// Takes the material from the primitives if they all have the same.
std::shared_ptr<const Material> take_common_material(std::vector<Primitive>& primitives) {
    std::shared_ptr<const Material> common = primitives.empty() ? nullptr : primitives.front().material;
    if (std::ranges::count(primitives, common, &Primitive::material) != std::ssize(primitives))
        return nullptr;
    for (Primitive& primitive : primitives) primitive.material.reset();
    return common;
}

}  // namespace

Meshes::Meshes(json::Value file, Accessors& accessors, Materials& materials)
    : meshes_{file, "meshes"}, accessors_{accessors}, materials_{materials}, decoded_(meshes_.size()) {}

void Meshes::add_to(Node node, json::Value reference) {
    const Decoded& mesh = decoded(reference);
    node.add<Mesh>(mesh.geometry);
    if (!mesh.material) return;
    accessors_.charge(reference, mesh.material->name.size());  // Each node has a copy.
    node.add(*mesh.material);
}

const Meshes::Decoded& Meshes::decoded(json::Value reference) {
    Decoded& mesh = decoded_[meshes_.index_from(reference)];
    if (mesh.geometry) return mesh;

    Geometry geometry{std::string{name_of(meshes_[reference])}};
    for (const json::Value primitive : list_at(meshes_[reference], "primitives")) {
        geometry.primitives.push_back(read_primitive(primitive));
        mesh.joints_needed = std::max(mesh.joints_needed, joints_followed(geometry.primitives.back()));
    }
    mesh.material = take_common_material(geometry.primitives);
    mesh.geometry = std::make_shared<const Geometry>(std::move(geometry));
    return mesh;
}

Primitive Meshes::read_primitive(json::Value json) {
    Primitive primitive;
    if (const auto mode = json.find("mode")) {
        primitive.topology =
            static_cast<Topology>(mode->natural(static_cast<std::uint64_t>(Topology::triangle_fan)));
    }
    const std::optional<json::Value> material = json.find("material");
    if (material) primitive.material = materials_.material(*material);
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
    if (const auto texcoords =
            attributes.find(material ? materials_.texcoord_attribute(*material) : "TEXCOORD_0")) {
        primitive.texcoords = one_for_each_position(accessors_.vec2s(*texcoords), *texcoords, primitive);
    }
    if (const auto colours = attributes.find("COLOR_0"))
        primitive.colours = one_for_each_position(accessors_.widened(*colours, 1), *colours, primitive);
    if (attributes.find("JOINTS_0")) primitive.influences = read_influences(attributes, primitive);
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

std::vector<Influence> Meshes::read_influences(json::Value attributes, const Primitive& primitive) {
    const auto read = [&](std::string_view name) {
        return one_for_each_position(accessors_.vec4s(attributes.at(name)), attributes.at(name), primitive);
    };
    const std::vector<glm::vec4> joints = read("JOINTS_0");
    const std::vector<glm::vec4> weights = read("WEIGHTS_0");
    std::vector<Influence> influences(joints.size());
    for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
        influences[vertex].weights = weights[vertex];
        for (int i = 0; i < 4; ++i) {
            const bool fits = joints[vertex][i] >= 0 && joints[vertex][i] <= 0xffff;
            if (!fits) attributes.at("JOINTS_0").fail("a joint's number must be from 0 to 65535");
            influences[vertex].joints[i] = static_cast<std::uint16_t>(joints[vertex][i]);
        }
    }
    return influences;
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
