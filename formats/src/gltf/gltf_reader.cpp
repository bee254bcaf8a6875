#include "gltf_reader.hpp"

#include <bough/components/transform.hpp>
#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/subtree_builder.hpp>
#include <bough/systems/world_matrix.hpp>

#include "../properties/property_import.hpp"
#include "animations.hpp"
#include "cameras_and_lights.hpp"
#include "extras.hpp"
#include "hierarchy.hpp"
#include "meshes.hpp"
#include "node_parts.hpp"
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

/// All that is in none of the lists that have readers of their own. The default scene is without its nodes.
SavedValue rest_of_file(json::Value file, std::optional<std::size_t> scene) {
    std::vector<std::string> read{"asset/version",
                                  "asset/minVersion",
                                  "asset/generator",
                                  "asset/extras/bough",
                                  "extras/bough",
                                  "scene",
                                  "scenes",
                                  "nodes",
                                  "meshes",
                                  "materials",
                                  "textures",
                                  "images",
                                  "samplers",
                                  "cameras",
                                  "skins",
                                  "animations",
                                  "accessors",
                                  "bufferViews",
                                  "buffers",
                                  "extensionsUsed",
                                  "extensionsRequired"};
    for (const std::string_view list : {lights_list, variants_list, packets_list})
        read.push_back(extension_path(list));
    SavedValue rest = without(file, read);
    if (!scene) return rest;

    std::vector<SavedValue> scenes;
    for (const json::Value each : file.at("scenes").elements())
        scenes.push_back(without(
            each, scenes.size() == *scene ? std::vector<std::string>{"nodes"} : std::vector<std::string>{}));
    if (scenes.size() > 1 || !scenes[0].fields().empty())
        rest["scenes"] = SavedValue::list(std::move(scenes));
    if (*scene != 0) rest["scene"] = *scene;
    return rest;
}

class FileReader {
public:
    FileReader(const json::Document& document, const Surroundings& surroundings, Node under,
               SubtreeBuilder& builder)
        : file_name_{document.file_name()},
          options_{surroundings.options},
          builder_{builder},
          tables_{checked(json::Value{document}, options_.limits)},
          scene_{default_scene()},
          order_{hierarchy_.pre_order(scene_ ? std::optional{tables_["scenes"][*scene_]} : std::nullopt)},
          holder_{options_.as_one_node
                      ? builder.create(
                            under,
                            file_name_.starts_with('<') ? "model" : text_of(path_of(file_name_).stem()), "")
                      : Node{}},
          extras_{tables_.file, nodes_, order_, under, holder_, builder, options_},
          accessors_{tables_, surroundings},
          carrier_{tables_, accessors_, document.source(), loaded_nodes(), extras_.keys()} {}

    void read() {
        if (holder_) holder_.add<Transform>();
        build_nodes();
        add_skins(tables_, built_, accessors_, meshes_, carrier_);
        if (!extras_.has_animations())
            add_animations(tables_, built_, extras_.top(), holder_, accessors_, carrier_);
        keep_file();
        extras_.read_into(built_);

        const auto refuse_reference = [](std::string_view /*text*/) -> Node {
            throw Error("extras cannot refer to a node");
        };
        PropertyImport import{file_name_,
                              extras_.top(),
                              options_,
                              {.short_lists_are_vectors = true, .resolve = refuse_reference}};
        for (const Hierarchy::Index index : order_) import.add(built_[index], properties_of(nodes_[index]));
        import.fill_known_types();
        report();
        import.fill_new_types();
    }

private:
    static json::Value checked(json::Value file, const Limits& limits) {
        check_version(file);
        if (const auto nodes = file.find("nodes"); nodes && nodes->size() > limits.nodes)
            nodes->fail("there are " + limits.exceeded(&Limits::nodes, "nodes"));
        return file;
    }

    std::optional<std::size_t> default_scene() const {
        if (tables_["scenes"].size() == 0) return std::nullopt;
        return tables_.file.find("scene") ? tables_["scenes"].index_from(tables_.file.at("scene")) : 0;
    }

    std::vector<bool> loaded_nodes() const {
        std::vector<bool> is_loaded(nodes_.size());
        for (const Hierarchy::Index index : order_) is_loaded[index] = true;
        return is_loaded;
    }

    void build_nodes() {
        CamerasAndLights cameras_and_lights{tables_, carrier_};
        std::size_t done = 0;
        for (const Hierarchy::Index index : order_) {
            const json::Value json = nodes_[index];
            const Node parent = hierarchy_.parent(index) == Hierarchy::none
                                    ? extras_.top()
                                    : built_[hierarchy_.parent(index)];
            if (extras_.is_stand_in(index)) {
                built_[index] = parent;
            } else {
                const Wanted wanted = [this, index](std::string_view name) {
                    return extras_.wants(index, name);
                };
                const Node node = built_[index] =
                    builder_.create(parent, name_of(json), extras_.id_of(index));
                if (parent == extras_.top()) tops_.push_back(node);
                if (extras_.has_transform(index)) add_transform(node, json);
                meshes_.add_to(node, json, wanted);
                cameras_and_lights.add_to(node, json);
                add_node_parts(node, json, wanted, accessors_, carrier_);
            }
            report_progress(options_, ++done, order_.size());
        }
    }

    void keep_file() {
        const auto carried_by = [](Node node) {
            return node.has<GltfNode>() ? node.get<GltfNode>() : node.add<GltfNode>();
        };
        if (holder_) tops_ = {holder_};
        if (const PartPointer file =
                carrier_.carry_file([&] { return rest_of_file(tables_.file, scene_); })) {
            for (const Node top : tops_) carried_by(top)->file = file;
            if (tops_.empty() && options_.report_unread)
                carrier_.problems.emplace_back("its default scene is empty, so nothing of it is kept");
        }
        for (const Hierarchy::Index index : order_) {
            GltfNode identity;
            carrier_.identify(index, identity);
            if (identity.key == 0 || extras_.is_stand_in(index)) continue;
            carried_by(built_[index])->key = identity.key;
            carried_by(built_[index])->number = identity.number;
        }
    }

    void report() const {
        report_unread(tables_, file_name_, options_);
        std::set<std::string> said;
        for (const std::string& problem : carrier_.problems) {
            if (said.insert(problem).second) warn(options_, file_name_ + ": " + problem);
        }
        for (const std::string& compression : meshes_.compressions()) {
            warn(options_, file_name_ + ": geometry compressed with " + compression +
                               " was not decoded: those meshes have bounds but no vertices");
        }
        if (order_.size() < nodes_.size()) {
            warn(options_, file_name_ + ": " + std::to_string(nodes_.size() - order_.size()) + " of its " +
                               std::to_string(nodes_.size()) +
                               " nodes were left out, as they are not in its default scene; they are kept "
                               "for saving as glTF");
        }
    }

    const std::string& file_name_;
    const LoadOptions& options_;
    SubtreeBuilder& builder_;
    Tables tables_;
    const Table& nodes_ = tables_["nodes"];
    Hierarchy hierarchy_{nodes_};
    std::optional<std::size_t> scene_;
    std::vector<Hierarchy::Index> order_;
    Node holder_;
    Extras extras_;
    Accessors accessors_;
    Carrier carrier_;
    Materials materials_{tables_, accessors_, carrier_};
    Meshes meshes_{tables_, accessors_, materials_, carrier_};
    std::vector<Node> built_ =
        std::vector<Node>(nodes_.size());  ///< By number; false if it is not in the scene.
    std::vector<Node> tops_;
};

}  // namespace

std::vector<Node> read(const json::Document& document, const Surroundings& surroundings, Node under) {
    const json::Value file{document};
    try {
        return SubtreeBuilder::build(under, [&](SubtreeBuilder& builder) {
            FileReader{document, surroundings, under, builder}.read();
        });
    } catch (const json::Fault& fault) {
        const std::string path = file.path_to(fault.value);
        throw Error(fault.value.place() + ": " + (path.empty() ? "" : path + ": ") + fault.what());
    }
}

}  // namespace bough::detail::gltf
