#pragma once

#include "../scene/contents_writer.hpp"
#include "mesh_writer.hpp"

namespace bough::detail::gltf {

/// Writes the nodes of a file, and all that they use.
class NodeWriter {
public:
    NodeWriter(NodeNumbers& nodes, Output& output, PartWriter& parts, scene_file::ContentsWriter& contents,
               Losses& losses)
        : nodes_{nodes}, output_{output}, parts_{parts}, contents_{contents}, losses_{losses} {}

    /// First: the meshes, skins and animations, which may need more nodes.
    void add_shared_parts();
    /// Then: the nodes that have not been written yet.
    void write_nodes();

    /// What the file's own `extras.bough` has to say of them, as members of that.
    void write_notes(json::Writer& json) const;

private:
    struct Body {
        MeshWriter::Written mesh;
        std::optional<WrittenComponent> skin;
    };
    /// A node while it is being written.
    struct Draft {
        Node node;
        json::Writer json;
        SavedValue rest;                   ///< Its extensions and extras.
        std::vector<TypeKey> exact{};      ///< The components that need not go into the extras.
        std::vector<std::string> lacks{};  ///< Those that the reader would add, but the node does not have.

        template <class T>
        void note(bool is_exact) {
            if (is_exact) exact.push_back(type_of<T>().key);
        }
    };

    void add_body(Node node);
    std::string json_of_node(std::size_t number);
    void write_transform(Draft& draft);
    void write_body(Draft& draft);
    void write_instances(Draft& draft);
    void write_camera_and_light(Draft& draft);
    void write_visibility(Draft& draft) const;
    void write_rest(Draft& draft, std::size_t number);

    NodeNumbers& nodes_;
    Output& output_;
    PartWriter& parts_;
    scene_file::ContentsWriter& contents_;
    Losses& losses_;
    MeshWriter meshes_{output_, parts_, losses_};
    std::unordered_map<Node, Body> bodies_;
    bool are_clips_exact_ = true;
    std::map<std::size_t, std::string>
        displaced_;  ///< `extras.bough` of the nodes whose extras are no object.
};

}  // namespace bough::detail::gltf
