#include "skins.hpp"

#include <bough/components/skin.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough::detail::gltf {
namespace {

Skin read_skin(json::Value json, const Table& nodes, const std::vector<Node>& built, Accessors& accessors) {
    Skin skin;
    for (const json::Value joint : json.at("joints").elements())
        skin.joints.push_back({built[nodes.index_from(joint)]});

    // Where these are compressed, so are the vertices that they would move.
    const std::optional<json::Value> reference = json.find("inverseBindMatrices");
    if (!reference || accessors.is_compressed(*reference)) return skin;
    const std::vector<glm::mat4> matrices = accessors.mat4s(*reference);
    if (matrices.size() < skin.joints.size()) {
        reference->fail("there are " + std::to_string(matrices.size()) + " matrices for " +
                        std::to_string(skin.joints.size()) + " joints");
    }
    for (std::size_t i = 0; i < skin.joints.size(); ++i) skin.joints[i].inverse_bind = matrices[i];
    return skin;
}

/// The writer works out `skeleton` anew.
SavedValue rest_of_skin(json::Value json, const Accessors& accessors) {
    const std::optional<json::Value> matrices = json.find("inverseBindMatrices");
    if (!matrices || !accessors.is_compressed(*matrices))
        return without(json, std::array<std::string, 3>{"joints", "skeleton", "inverseBindMatrices"});
    SavedValue rest = without(json, std::array<std::string, 2>{"joints", "skeleton"});
    rest[count_key] = json.at("joints").size();
    return rest;
}

}  // namespace

void add_skins(const Tables& tables, const std::vector<Node>& built, Accessors& accessors, Meshes& meshes,
               Carrier& carrier) {
    const Table& nodes = tables["nodes"];
    const Table& skins = tables["skins"];
    std::map<std::size_t, Skin> known;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const std::optional<json::Value> reference = built[index] ? nodes[index].find("skin") : std::nullopt;
        if (!reference) continue;
        const auto [skin, is_new] = known.try_emplace(skins.index_from(*reference));
        if (is_new) {
            skin->second = read_skin(skins[*reference], nodes, built, accessors);
            skin->second.gltf = carrier.carry("skins", skin->first,
                                              [&] { return rest_of_skin(skins[*reference], accessors); });
        }

        const std::size_t count = skin->second.joints.size();
        if (const auto mesh = nodes[index].find("mesh"); mesh && meshes.joints_needed(*mesh) > count) {
            reference->fail("the mesh follows " + std::to_string(meshes.joints_needed(*mesh)) +
                            " joints, and the skin has " + std::to_string(count));
        }
        accessors.charge(*reference, count * sizeof(Joint));
        built[index].add(skin->second);
    }
}

}  // namespace bough::detail::gltf
