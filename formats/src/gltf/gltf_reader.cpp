#include "gltf_reader.hpp"

#include <bough/components/mesh.hpp>
#include <bough/components/transform.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/graft.hpp>
#include <bough/systems/world_matrix.hpp>

#include "../reporting.hpp"
#include "extras.hpp"
#include "hierarchy.hpp"
#include "meshes.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <set>

namespace bough::detail::gltf {
namespace {

void check_version(json::Value file) {
    const json::Value version = file.at("asset").at("version");
    if (!version.string().starts_with("2."))
        version.fail("the file is glTF version " + printable(version.string()) + ", and bough reads 2.0");
    if (const auto least = file.at("asset").find("minVersion"); least && least->string() != "2.0") {
        least->fail("the file needs glTF version " + printable(least->string()) + ", and bough reads 2.0");
    }
}

/// Whether it is read, or reported by itself, or concerns only how surfaces look.
bool is_accounted_for(std::string_view extension) {
    const std::array parts{"_mesh_quantization", "_compression", "_material", "_texture"};
    return std::ranges::any_of(parts,
                               [&](const char* part) { return extension.find(part) != extension.npos; });
}

void report_unread(json::Value file, const std::string& file_name, const LoadOptions& options) {
    std::set<std::string> parts;
    for (const char* list : {"animations", "cameras", "materials", "skins", "textures", "extensionsUsed"}) {
        if (!list_at(file, list).empty())
            parts.insert(list == std::string_view{"extensionsUsed"} ? "extensions" : list);
    }
    for (const json::Value node : list_at(file, "nodes")) {
        if (node.find("extras") && !own_extras(node)) parts.insert("extras");
    }
    for (const json::Value mesh : list_at(file, "meshes")) {
        for (const json::Value primitive : list_at(mesh, "primitives")) {
            if (primitive.find("targets")) parts.insert("morph targets");
            for (const json::Member& attribute : primitive.at("attributes").members()) {
                const std::string_view name = attribute.key.string();
                if (name != "POSITION" && name != "NORMAL" && name != "TEXCOORD_0")
                    parts.insert(printable(name));
            }
        }
    }
    if (!parts.empty())
        warn(options, file_name + ": bough does not read its " + join({parts.begin(), parts.end()}, ", "));
}

void add_transform(Node node, json::Value json) {
    if (const auto given = json.find("matrix")) {
        glm::mat4 matrix;
        given->floats({glm::value_ptr(matrix), 16});
        try {
            return set_local_matrix(node, matrix);
        } catch (const Error& error) {
            given->fail(error.what());
        }
    }
    Transform transform;
    if (const auto given = json.find("translation"))
        given->floats({glm::value_ptr(transform.translation), 3});
    if (const auto given = json.find("scale")) given->floats({glm::value_ptr(transform.scale), 3});
    if (const auto given = json.find("rotation")) {
        std::array<float, 4> xyzw{};
        given->floats(xyzw);
        FloatTuple<glm::quat>::set(transform.rotation, xyzw.data());
    }
    node.add(transform);
}

void build(json::Value file, const std::string& file_name, const Surroundings& surroundings, Node under,
           Graft& graft, const LoadOptions& options) {
    check_version(file);
    const Table nodes{file, "nodes"};
    const Table scenes{file, "scenes"};
    const Hierarchy hierarchy{nodes};
    std::optional<json::Value> scene;
    if (scenes.size() > 0) scene = file.find("scene") ? scenes[file.at("scene")] : scenes[0];
    const std::vector<Hierarchy::Index> order = hierarchy.pre_order(scene);

    Meshes meshes{file, surroundings, options.max_geometry_bytes};

    Extras extras{file, nodes, order, under, graft, options};
    std::vector<Node> built(nodes.size());
    std::size_t done = 0;
    for (const Hierarchy::Index index : order) {
        const json::Value json = nodes[index];
        const std::optional<json::Value> name = json.find("name");
        const Node parent =
            hierarchy.parent(index) == Hierarchy::none ? extras.top() : built[hierarchy.parent(index)];
        built[index] = graft.create(parent, name && !name->is(json::Kind::null) ? name->string() : "",
                                    extras.id_of(index));
        if (extras.has_transform(index)) add_transform(built[index], json);
        if (const auto mesh = json.find("mesh")) built[index].add<Mesh>(meshes.geometry(*mesh));
        report_progress(options, ++done, order.size());
    }

    extras.read_into(built);

    if (options.report_unread) report_unread(file, file_name, options);
    for (const json::Value extension : list_at(file, "extensionsRequired")) {
        if (is_accounted_for(extension.string())) continue;
        warn(options, file_name + ": the required extension " + in_quotes(extension.string()) +
                          " is not supported, and was ignored");
    }
    for (const std::string& compression : meshes.compressions()) {
        warn(options, file_name + ": geometry compressed with " + compression +
                          " was not decoded: those meshes have bounds but no vertices");
    }
    if (order.size() < nodes.size()) {
        warn(options, file_name + ": " + std::to_string(nodes.size() - order.size()) + " of its " +
                          std::to_string(nodes.size()) +
                          " nodes were left out, as they are not in its default scene");
    }
}

}  // namespace

std::vector<Node> read(const json::Document& document, const Surroundings& surroundings, Node under,
                       const LoadOptions& options) {
    const json::Value file{document};
    try {
        return Graft::build(under, [&](Graft& graft) {
            build(file, document.file_name(), surroundings, under, graft, options);
        });
    } catch (const json::Fault& fault) {
        const std::string path = file.path_to(fault.value);
        throw Error(fault.value.place() + ": " + (path.empty() ? "" : path + ": ") + fault.what());
    }
}

}  // namespace bough::detail::gltf
