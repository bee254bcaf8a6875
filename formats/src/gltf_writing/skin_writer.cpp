#include "skin_writer.hpp"

#include <bough/scenegraph/scene.hpp>

namespace bough::detail::gltf {

std::optional<WrittenComponent> add_skin(Node node, Output& output, PartWriter& parts, NodeNumbers& nodes) {
    const Skin& skin = *node.get<const Skin>();
    std::vector<glm::mat4> matrices;
    for (const Joint& joint : skin.joints) matrices.push_back(joint.node ? joint.inverse_bind : glm::mat4{1});
    if (matrices.empty() || !all_finite(floats_in(matrices))) return std::nullopt;

    WrittenComponent written;
    std::vector<std::size_t> joints;
    std::set<std::size_t> listed;
    std::set<std::size_t> tops;
    std::vector<Node> followed_nodes;
    for (const Joint& joint : skin.joints) {
        // One outside what is saved is refused when the Skin goes into the extras.
        const bool is_there = joint.node && nodes.contains(joint.node);
        const Node followed = followed_nodes.emplace_back(is_there ? joint.node : node);
        const bool is_plain = is_there && listed.insert(nodes.number_of(followed)).second;
        joints.push_back(is_plain ? nodes.number_of(followed) : nodes.add_stand_in(followed));
        tops.insert(nodes.number_of(nodes.top_of(followed)));
        written.is_exact = written.is_exact && is_plain;
    }
    if (tops.size() > 1) nodes.add_common_root();

    SavedValue json = PartWriter::parse(skin.gltf.get());
    const SavedValue count = take_at(json, count_key);
    const bool has_own_matrices = is_null(count) || count.as<std::size_t>() != joints.size();
    if (has_own_matrices) json.erase("inverseBindMatrices");
    parts.resolve_links(json, skin.gltf.get(), node);
    if (written.is_exact && tops.size() == 1)
        json["skeleton"] = nodes.number_of(nodes.common_ancestor(followed_nodes));
    json["joints"] = list_of(joints);
    if (has_own_matrices)
        json["inverseBindMatrices"] = add_floats(output, floats_in(matrices), "MAT4", Usage::other, 0);
    written.index = parts.add("skins", std::move(json), skin.gltf.get());
    return written;
}

}  // namespace bough::detail::gltf
