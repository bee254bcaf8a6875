#include "meshes.hpp"

#include <bough/components/mesh.hpp>
#include <bough/scenegraph/scene.hpp>

#include "vertices.hpp"

#include <algorithm>

namespace bough::detail::gltf {
namespace {

/// Replaces as many as the object gives.
void read_weights(json::Value owner, std::vector<float>& weights) {
    const std::vector<json::Value> given = list_at(owner, "weights");
    for (std::size_t i = 0; i < std::min(given.size(), weights.size()); ++i) weights[i] = given[i].f32();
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

std::size_t joints_followed(const Primitive& primitive) {
    std::size_t count = 0;
    const auto include = [&](const std::vector<Influence>& influences) {
        for (const Influence& influence : influences) {
            for (int i = 0; i < 4; ++i) {
                if (influence.weights[i] != 0) count = std::max<std::size_t>(count, influence.joints[i] + 1);
            }
        }
    };
    include(primitive.influences);
    for (const std::vector<Influence>& more : primitive.more_influences) include(more);
    return count;
}

Meshes::Meshes(const Tables& tables, Accessors& accessors, Materials& materials, Carrier& carrier)
    : meshes_{tables["meshes"]},
      accessors_{accessors},
      materials_{materials},
      carrier_{carrier},
      decoded_(meshes_.size()) {}

void Meshes::add_to(Node node, json::Value json, const Wanted& wanted) {
    const std::optional<json::Value> reference = json.find("mesh");
    if (!reference) return;
    const Decoded& mesh = decoded(*reference);
    node.add<Mesh>(mesh.geometry);
    // Each node has a copy of these.
    if (mesh.material && wanted("Material")) {
        accessors_.charge(*reference, mesh.material->name.size());
        node.add(*mesh.material);
    }
    if (!mesh.geometry->weights.empty() && wanted("MorphWeights")) {
        accessors_.charge(*reference, mesh.geometry->weights.size() * sizeof(float));
        read_weights(json, node.add(MorphWeights{mesh.geometry->weights})->weights);
    }
}

const Meshes::Decoded& Meshes::decoded(json::Value reference) {
    const std::size_t index = meshes_.index_from(reference);
    Decoded& mesh = decoded_[index];
    if (mesh.geometry) return mesh;

    const json::Value json = meshes_[index];
    const auto [first, is_new] = first_with_json_.try_emplace(json.outline(), index);
    if (!is_new && !carrier_.needs_keys()) return mesh = decoded_[first->second];

    Geometry geometry{std::string{name_of(json)}};
    for (const json::Value primitive : list_at(json, "primitives")) {
        geometry.primitives.push_back(read_primitive(primitive));
        geometry.weights.resize(std::max(geometry.weights.size(), list_at(primitive, "targets").size()));
        mesh.joints_needed = std::max(mesh.joints_needed, joints_followed(geometry.primitives.back()));
    }
    read_weights(json, geometry.weights);
    geometry.gltf =
        carrier_.carry("meshes", index, json, std::array<std::string, 3>{"name", "primitives", "weights"});
    mesh.material = take_common_material(geometry.primitives);
    mesh.geometry = std::make_shared<const Geometry>(std::move(geometry));
    return mesh;
}

Primitive Meshes::read_primitive(json::Value json) {
    Primitive primitive;
    if (const auto mode = json.find("mode"))
        primitive.topology =
            static_cast<Topology>(mode->natural(static_cast<std::uint64_t>(Topology::triangle_fan)));
    const std::optional<json::Value> material = json.find("material");
    if (material) primitive.material = materials_.material(*material);
    const std::uint64_t texcoord_set = material ? materials_.texcoord_set(*material) : 0;

    std::vector<std::string> read;
    if (const auto positions =
            json.at("attributes").find("POSITION")) {  // Without, it is legal and not drawn.
        primitive.declared_box = accessors_.declared_box(*positions);
        std::string compression = compression_of(json);
        if (compression.empty())
            read = read_vertices(json, texcoord_set, accessors_, primitive, carrier_.problems);
        if (!compression.empty()) compressions_.insert(std::move(compression));
    }
    const bool is_decoded = !read.empty();
    if (is_decoded && json.find("extensions"))
        read.push_back(extension_path(draco_extension));  // The plain copy will do.
    read.insert(read.end(), {"mode", "material"});

    primitive.gltf = carrier_.carry("primitives", {}, [&] {
        SavedValue rest = without(json, read);
        if (is_decoded && (rest.has("attributes") || rest.has("targets")))
            rest[count_key] = primitive.positions.size();
        if (is_decoded && texcoord_set != 0) rest[texcoord_key] = texcoord_set;
        return rest;
    });
    return primitive;
}

std::string Meshes::compression_of(json::Value primitive) const {
    std::vector<json::Value> used;
    for (const json::Member& attribute : primitive.at("attributes").members())
        used.push_back(attribute.value);
    if (const auto indices = primitive.find("indices")) used.push_back(*indices);

    // A Draco file may carry a plain copy as well, for readers such as this one.
    const bool is_draco = has_extension(primitive, draco_extension);
    for (const json::Value accessor : used) {
        if (is_draco && !accessors_.has_data(accessor)) return "Draco";
        if (accessors_.is_compressed(accessor)) return "meshopt";
    }
    for (const json::Value target : list_at(primitive, "targets")) {
        for (const json::Member& attribute : target.members()) {
            if (accessors_.is_compressed(attribute.value)) return "meshopt";
        }
    }
    return "";
}

}  // namespace bough::detail::gltf
