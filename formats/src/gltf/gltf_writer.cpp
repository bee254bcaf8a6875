#include <bough/components/animation.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/transform.hpp>
#include <bough/formats/detail/json_string.hpp>
#include <bough/formats/save.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/scene.hpp>

#include <bough/formats/detail/reporting.hpp>

#include "../io/base64.hpp"
#include "../scene/contents_writer.hpp"
#include "../scene/format.hpp"
#include "mesh_writer.hpp"

#include <cmath>
#include <unordered_map>

namespace bough {
namespace detail::gltf {
namespace {

class DocumentWriter {
public:
    explicit DocumentWriter(Node top) : contents_{top} {
        scene_file::for_each_saved_node(top, [&](Node node) { indices_.emplace(node, indices_.size()); });
        std::vector<std::string> nodes;
        std::vector<std::string> tops;
        scene_file::for_each_saved_node(top, [&](Node node) {
            if (node == top || !node.parent().parent()) tops.push_back(std::to_string(nodes.size()));
            nodes.push_back(node_json(node));
        });
        json_ = R"({"asset": {"version": "2.0", "generator": "bough"}, "scene": 0, "scenes": [{)" +
                (tops.empty() ? "" : R"("nodes": [)" + join(tops, ", ") + ']') + "}]" +
                list_member("nodes", nodes) + meshes_.members();
        json_ +=
            ",\n"
            R"("extras": {"bough": {"bough": )" +
            std::to_string(scene_file::version) + contents_.types_member() + contents_.root_member();
        json_ += contents_.shared_member() + "}}";
    }

    const std::string& bytes() const { return meshes_.bytes(); }

    /// With the bytes in it, or without.
    std::string json(bool embedded) const {
        if (bytes().empty()) return json_ + "}\n";
        const std::string uri =
            embedded ? R"(, "uri": "data:application/octet-stream;base64,)" + to_base64(bytes()) + '"' : "";
        return json_ +
               list_member("buffers", {R"({"byteLength": )" + std::to_string(bytes().size()) + uri + '}'}) +
               "}\n";
    }

    void report(const SaveOptions& options) const {
        for (const auto& [what, nodes] : unseen_) {
            warn(options,
                 "the glTF that bough writes cannot hold " + what + ", as " +
                     in_quotes(to_string(nodes.first)) +
                     (nodes.second > 1 ? " and " + std::to_string(nodes.second - 1) + " more have" : " has") +
                     "; it is kept in extras, which only bough reads");
        }
    }

private:
    std::string node_json(Node node) {
        std::string json = R"({"name": )";
        append_json_string(json, node.name());
        std::vector<std::string> children;
        for (const Node child : node.children()) children.push_back(std::to_string(indices_.at(child)));
        if (!children.empty()) json += R"(, "children": [)" + join(children, ", ") + ']';

        const bool transform_fits = node.has<Transform>() && append_transform(json, node);
        const bool mesh_fits = node.has<Mesh>() && append_mesh(json, node);
        if (node.has<Shear>()) note_unseen("a Shear", node);
        if (node.has<Material>()) note_unseen("a Material", node);
        if (node.has<Skin>()) note_unseen("a Skin", node);
        if (node.has<Animation>()) note_unseen("an Animation", node);
        if (node.has<Camera>()) note_unseen("a Camera", node);
        if (node.has<Light>()) note_unseen("a Light", node);

        append_json_string(json += R"(, "extras": {"bough": {"id": )", node.id());
        json += node.has<Transform>() ? ", " : R"(, "transform": false, )";
        contents_.append_contents(json, node, [&](const Inventory::Item& component) {
            const TypeKey key = component.type.column->type().key;
            return component.handle.id_if_any().empty() &&
                   ((transform_fits && key == type_of<Transform>().key) ||
                    (mesh_fits && key == type_of<Mesh>().key));
        });
        return json + "}}}";
    }

    /// These two return whether that was all of it.
    bool append_transform(std::string& json, Node node) {
        const Transform& transform = *node.get<const Transform>();
        const glm::vec3 t = transform.translation;
        const glm::vec3 s = transform.scale;
        const float length = glm::length(transform.rotation);
        if (!std::ranges::all_of(std::array{t.x, t.y, t.z, s.x, s.y, s.z, length},
                                 [](float number) { return std::isfinite(number); })) {
            note_unseen("a Transform that is not finite", node);
            return false;
        }
        const glm::quat given = transform.rotation;
        const bool is_unit =
            std::abs(length - 1) < 1e-4F &&
            std::max({std::abs(given.x), std::abs(given.y), std::abs(given.z), std::abs(given.w)}) <= 1;
        const glm::quat r = is_unit ? given : glm::quat{glm::normalize(glm::dquat{given})};
        if (std::abs(length - 1) > 0.01F) note_unseen("a rotation that is not of unit length", node);

        if (t != glm::vec3{0}) json += R"(, "translation": )" + floats_json({t.x, t.y, t.z});
        if (r != Transform{}.rotation) json += R"(, "rotation": )" + floats_json({r.x, r.y, r.z, r.w});
        if (s != glm::vec3{1}) json += R"(, "scale": )" + floats_json({s.x, s.y, s.z});
        return is_unit;
    }

    bool append_mesh(std::string& json, Node node) {
        const Geometry* geometry = node.get<const Mesh>()->geometry.get();
        const std::optional<std::size_t> mesh = geometry != nullptr ? meshes_.add(*geometry) : std::nullopt;
        if (mesh) json += R"(, "mesh": )" + std::to_string(*mesh);
        if (!mesh && geometry != nullptr) note_unseen("a mesh whose vertices are missing or invalid", node);
        const auto is_bare = [](const Primitive& primitive) {
            return !primitive.material && primitive.colours.empty() && primitive.influences.empty();
        };
        if (!mesh || std::ranges::all_of(geometry->primitives, is_bare)) return mesh.has_value();
        note_unseen("a primitive's own material, colours or joints", node);
        return false;
    }

    void note_unseen(const std::string& what, Node node) {
        ++unseen_.try_emplace(what, node, 0).first->second.second;
    }

    scene_file::ContentsWriter contents_;
    MeshWriter meshes_;
    std::unordered_map<Node, std::size_t> indices_;
    std::map<std::string, std::pair<Node, std::size_t>> unseen_;  ///< The first node, and how many.
    std::string json_;
};

void write_word(std::ostream& output, std::size_t word) {
    for (int shift = 0; shift < 32; shift += 8) output.put(static_cast<char>(word >> shift & 0xff));
}

}  // namespace
}  // namespace detail::gltf

void write_gltf(Node node, std::ostream& output, const SaveOptions& options) {
    const detail::gltf::DocumentWriter document{node};
    if (!(output << document.json(true))) throw Error("cannot write glTF: the stream has failed");
    document.report(options);
}

void write_glb(Node node, std::ostream& output, const SaveOptions& options) {
    using detail::gltf::write_word;
    const detail::gltf::DocumentWriter document{node};
    std::string json = document.json(false);
    json.append((4 - json.size() % 4) % 4, ' ');
    const std::string& bytes = document.bytes();  // Whole words already.
    const std::size_t size = 20 + json.size() + (bytes.empty() ? 0 : 8 + bytes.size());
    if (size > std::numeric_limits<std::uint32_t>::max())
        throw Error("cannot write a .glb file of over 4 GiB");

    write_word(output << "glTF", 2);
    write_word(output, size);
    write_word(output, json.size());
    output << "JSON" << json;
    if (!bytes.empty()) {
        write_word(output, bytes.size());
        output.write("BIN", 4) << bytes;
    }
    if (!output) throw Error("cannot write glTF: the stream has failed");
    document.report(options);
}

}  // namespace bough
