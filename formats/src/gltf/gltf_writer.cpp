#include <bough/components/animation.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/transform.hpp>
#include <bough/formats/save.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>

#include <bough/formats/detail/reporting.hpp>

#include "../io/base64.hpp"
#include "../scene/contents_writer.hpp"
#include "mesh_writer.hpp"

#include <cmath>
#include <unordered_map>

namespace bough {
namespace detail::gltf {
namespace {

/// Where the vertices go: into a `data:` URI, or into a chunk that the caller writes.
enum class BufferPlace : std::uint8_t { embedded, binary_chunk };

class DocumentWriter {
public:
    explicit DocumentWriter(Node top) : contents_{top} {
        scene_file::for_each_saved_node(top, [&](Node node) {
            if (node == top || !node.parent().parent()) tops_.push_back(nodes_.size());
            indices_.emplace(node, nodes_.size());
            nodes_.push_back(node);
        });
    }

    /// To be called once, before the other two.
    std::string write(BufferPlace place) {
        json_.object([&] {
            write_asset_and_scene();
            write_objects(json_, "nodes", nodes_.size(),
                          [&](std::size_t index) { write_node(nodes_[index]); });
            meshes_.write(json_);
            json_.new_line();
            write_extras([&] {
                contents_.write_preamble(json_);
                contents_.write_shared(json_);
            });
            write_objects(json_, "buffers", bytes().empty() ? 0 : 1,
                          [&](std::size_t /*index*/) { write_buffer(place); });
        });
        return json_.take() + '\n';
    }

    const std::string& bytes() const { return meshes_.bytes(); }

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
    void write_asset_and_scene() {
        json_.key("asset").object([&] {
            json_.key("version").value("2.0");
            json_.key("generator").value("bough");
        });
        json_.key("scene").value(0);
        json_.key("scenes").array([&] {
            json_.object([&] {
                if (!tops_.empty()) json_.key("nodes").values(tops_);
            });
        });
    }

    void write_buffer(BufferPlace place) {
        json_.key("byteLength").value(bytes().size());
        if (place == BufferPlace::embedded)
            json_.key("uri").value("data:application/octet-stream;base64," + to_base64(bytes()));
    }

    template <class WriteMembers>
    void write_extras(WriteMembers write_members) {
        json_.key("extras").object([&] { json_.key("bough").object(write_members); });
    }

    void write_node(Node node) {
        json_.key("name").value(node.name());
        if (node.first_child())
            json_.key("children").array(node.children(), [&](Node child) {
                json_.value(indices_.at(child));
            });

        const bool transform_fits = node.has<Transform>() && write_transform(node);
        const bool mesh_fits = node.has<Mesh>() && write_mesh(node);
        if (node.has<Shear>()) note_unseen("a Shear", node);
        if (node.has<Material>()) note_unseen("a Material", node);
        if (node.has<Skin>()) note_unseen("a Skin", node);
        if (node.has<Animation>()) note_unseen("an Animation", node);
        if (node.has<Camera>()) note_unseen("a Camera", node);
        if (node.has<Light>()) note_unseen("a Light", node);

        const auto is_written = [&](const AnyRef& component) {
            const TypeKey key = component.type_info().key;
            return !component.has_id() && ((transform_fits && key == type_of<Transform>().key) ||
                                           (mesh_fits && key == type_of<Mesh>().key));
        };
        write_extras([&] {
            json_.key("id").value(node.id());
            if (!node.has<Transform>()) json_.key("transform").value(false);
            contents_.write_contents(json_, node, is_written);
        });
    }

    /// These two return whether that was all of it.
    bool write_transform(Node node) {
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

        if (t != glm::vec3{0}) json_.key("translation").values(std::array{t.x, t.y, t.z});
        if (r != Transform{}.rotation) json_.key("rotation").values(std::array{r.x, r.y, r.z, r.w});
        if (s != glm::vec3{1}) json_.key("scale").values(std::array{s.x, s.y, s.z});
        return is_unit;
    }

    bool write_mesh(Node node) {
        const Geometry* geometry = node.get<const Mesh>()->geometry.get();
        const std::optional<std::size_t> mesh = geometry != nullptr ? meshes_.add(*geometry) : std::nullopt;
        if (mesh) json_.key("mesh").value(*mesh);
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
    std::vector<Node> nodes_;
    std::vector<std::size_t> tops_;
    std::unordered_map<Node, std::size_t> indices_;
    std::map<std::string, std::pair<Node, std::size_t>> unseen_;  ///< The first node, and how many.
    json::Writer json_;
};

void write_word(std::ostream& output, std::size_t word) {
    for (int shift = 0; shift < 32; shift += 8) output.put(static_cast<char>(word >> shift & 0xff));
}

}  // namespace
}  // namespace detail::gltf

void write_gltf(Node node, std::ostream& output, const SaveOptions& options) {
    detail::gltf::DocumentWriter document{node};
    if (!(output << document.write(detail::gltf::BufferPlace::embedded)))
        throw Error("cannot write glTF: the stream has failed");
    document.report(options);
}

void write_glb(Node node, std::ostream& output, const SaveOptions& options) {
    using detail::gltf::write_word;
    detail::gltf::DocumentWriter document{node};
    std::string json = document.write(detail::gltf::BufferPlace::binary_chunk);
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
