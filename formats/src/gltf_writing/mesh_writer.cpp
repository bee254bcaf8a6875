#include "mesh_writer.hpp"

#include <bough/scenegraph/scene.hpp>

#include "../gltf/meshes.hpp"
#include "vertex_writer.hpp"

#include <algorithm>

namespace bough::detail::gltf {

namespace {

/// As a compressed one is.
bool is_wholly_carried(const Primitive& primitive) {
    if (!primitive.positions.empty()) return false;
    const SavedValue json = PartWriter::parse(primitive.gltf.get());
    return json.has("attributes") && !json.has(count_key);
}

bool is_writable(const Geometry& geometry) {
    return !geometry.primitives.empty() && find_invalid_utf8(geometry.name) == std::string::npos &&
           all_finite(geometry.weights) &&
           std::ranges::all_of(geometry.primitives, [](const Primitive& primitive) {
               return is_wholly_carried(primitive) || has_writable_vertices(primitive);
           });
}

}  // namespace

std::optional<MeshWriter::Written> MeshWriter::add(Node node, const Geometry& geometry) {
    const auto lacking = std::ranges::count(geometry.primitives, nullptr, &Primitive::material);
    std::optional<MaterialWriter::Written> common;
    if (lacking > 0 && node.has<Material>()) common = materials_.add(*node.get<const Material>(), node);

    const auto [known, is_new] =
        known_.try_emplace({&geometry, common ? std::optional{common->index} : std::nullopt});
    if (is_new) known->second = write(node, geometry, common);
    std::optional<Written> mesh = known->second;
    if (mesh)
        mesh->is_material_exact = common && common->is_exact && lacking == std::ssize(geometry.primitives);
    return mesh;
}

std::optional<MeshWriter::Written> MeshWriter::write(Node node, const Geometry& geometry,
                                                     std::optional<MaterialWriter::Written> common) {
    if (!is_writable(geometry)) return std::nullopt;
    Written mesh;
    std::vector<SavedValue> primitives;
    std::set<std::optional<std::size_t>> materials;
    bool has_own_material = false;
    for (const Primitive& primitive : geometry.primitives) {
        const auto material = primitive.material ? materials_.add(*primitive.material, node) : common;
        if (primitive.material && material && !material->is_exact) mesh.is_exact = false;
        has_own_material = has_own_material || primitive.material;
        materials.insert(material ? std::optional{material->index} : std::nullopt);
        primitives.push_back(write_primitive(node, geometry, primitive, material, mesh));
    }
    // The reader gives the node a material that all primitives have, and else leaves each its own.
    mesh.gives_material = materials.size() == 1 && materials.begin()->has_value();
    if (has_own_material && (mesh.gives_material || common)) mesh.is_exact = false;

    SavedValue json = parts_.restore(geometry.gltf.get());
    if (!geometry.name.empty()) json["name"] = geometry.name;
    json["primitives"] = SavedValue::list(std::move(primitives));
    std::vector<float> weights = geometry.weights;
    weights.resize(geometry.target_count());
    if (std::ranges::count(weights, 0.0F) != std::ssize(weights)) json["weights"] = list_of(weights);
    mesh.index = parts_.add("meshes", std::move(json), geometry.gltf.get(), scope_of(&geometry));
    return mesh;
}

SavedValue MeshWriter::write_primitive(Node node, const Geometry& geometry, const Primitive& primitive,
                                       std::optional<MaterialWriter::Written> material, Written& mesh) {
    SavedValue json = PartWriter::parse(primitive.gltf.get());
    const SavedValue count = take_at(json, count_key);
    const SavedValue own_set = take_at(json, texcoord_key);
    if (!primitive.positions.empty() && (json.has("attributes") || json.has("targets")) &&
        (is_null(count) || count.as<std::size_t>() != primitive.positions.size())) {
        for (const std::string& path :
             {std::string{"attributes"}, {"targets"}, {"indices"}, extension_path(draco_extension)})
            erase_at(json, path);
        losses_.note_unseen("attributes that are for another number of vertices", node);
        mesh.is_exact = false;
    }
    parts_.resolve_links(json, primitive.gltf.get());

    if (!primitive.positions.empty()) {
        constexpr std::size_t most_sets = 32;
        VertexWriter vertices{output_, primitive, json, scope_of(&geometry)};
        vertices.write(is_null(own_set) ? 0 : std::min(own_set.as<std::size_t>(), most_sets),
                       material ? material->texcoord_sets : 0, geometry.target_count());
        if (vertices.is_mended)
            losses_.note_unseen("normals, coordinates, colours or weights that are out of range", node);
        mesh.is_exact = mesh.is_exact && !vertices.is_mended && !vertices.is_padded;
        mesh.joints_needed = std::max(mesh.joints_needed, joints_followed(primitive));
    }
    mesh.is_skinned = mesh.is_skinned && find_at(json, "attributes/JOINTS_0") != nullptr;
    if (material) json["material"] = material->index;
    if (primitive.topology != Topology::triangles) json["mode"] = static_cast<int>(primitive.topology);
    return json;
}

}  // namespace bough::detail::gltf
