#include "gltf_reader.hpp"

#include <bough/components/transform.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/subtree_builder.hpp>
#include <bough/systems/world_matrix.hpp>

#include "animations.hpp"
#include "cameras_and_lights.hpp"
#include "extras.hpp"
#include "hierarchy.hpp"
#include "meshes.hpp"
#include "skins.hpp"
#include "unread.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <array>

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
           SubtreeBuilder& builder, const LoadOptions& options) {
    check_version(file);
    const Table nodes{file, "nodes"};
    if (nodes.size() > options.limits.nodes)
        file.at("nodes").fail("there are " + options.limits.exceeded(&Limits::nodes, "nodes"));
    const Table scenes{file, "scenes"};
    const Hierarchy hierarchy{nodes};
    std::optional<json::Value> scene;
    if (scenes.size() > 0) scene = file.find("scene") ? scenes[file.at("scene")] : scenes[0];
    const std::vector<Hierarchy::Index> order = hierarchy.pre_order(scene);

    Accessors accessors{file, surroundings};
    Materials materials{file, accessors};
    Meshes meshes{file, accessors, materials};
    const CamerasAndLights cameras_and_lights{file};

    Extras extras{file, nodes, order, under, builder, options};
    std::vector<Node> built(nodes.size());
    std::size_t done = 0;
    for (const Hierarchy::Index index : order) {
        const json::Value json = nodes[index];
        const Node parent =
            hierarchy.parent(index) == Hierarchy::none ? extras.top() : built[hierarchy.parent(index)];
        built[index] = builder.create(parent, name_of(json), extras.id_of(index));
        if (extras.has_transform(index)) add_transform(built[index], json);
        if (const auto mesh = json.find("mesh")) meshes.add_to(built[index], *mesh);
        cameras_and_lights.add_to(built[index], json);
        report_progress(options, ++done, order.size());
    }
    add_skins(file, nodes, built, accessors, meshes);
    const bool is_whole = add_animations(file, nodes, built, extras.top(), accessors);
    extras.read_into(built);

    report_unread(file, file_name, options);
    if (!is_whole) warn(options, file_name + ": animation compressed with meshopt was not decoded");
    for (const std::string& problem : materials.problems()) warn(options, file_name + ": " + problem);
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
        return SubtreeBuilder::build(under, [&](SubtreeBuilder& builder) {
            build(file, document.file_name(), surroundings, under, builder, options);
        });
    } catch (const json::Fault& fault) {
        const std::string path = file.path_to(fault.value);
        throw Error(fault.value.place() + ": " + (path.empty() ? "" : path + ": ") + fault.what());
    }
}

}  // namespace bough::detail::gltf
