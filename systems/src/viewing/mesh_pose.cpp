#include <bough/systems/mesh_pose.hpp>

#include <bough/components/skin.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_inverse.hpp>

namespace bough {

MeshPose::MeshPose(Node node) : node_{node}, own_{world_matrix(node)} {
    const auto skin = node.try_get<const Skin>();
    if (!skin) return;
    for (const Joint& joint : skin->joints)
        joints_.push_back(joint.node ? world_matrix(joint.node) * joint.inverse_bind : own_);
}

template <class Place>
std::vector<glm::vec3> MeshPose::place_all(const Primitive& primitive, std::vector<glm::vec3> vectors,
                                           Place place) const {
    const bool is_skinned = !joints_.empty() && !primitive.influences.empty();
    try {
        primitive.check();
        for (std::size_t i = 0; i < vectors.size(); ++i)
            vectors[i] = place(is_skinned ? blend(primitive.influences[i]) : own_, vectors[i]);
    } catch (const Error& error) {
        throw Error("cannot pose the Mesh of " + in_quotes(to_string(node_)) + ": " + error.what());
    }
    return vectors;
}

std::vector<glm::vec3> MeshPose::positions(const Primitive& primitive) const {
    return place_all(primitive, primitive.positions, [](const glm::mat4& matrix, glm::vec3 position) {
        return glm::vec3{matrix * glm::vec4{position, 1}};
    });
}

std::vector<glm::vec3> MeshPose::normals(const Primitive& primitive) const {
    return place_all(primitive, primitive.normals, [](const glm::mat4& matrix, glm::vec3 normal) {
        const glm::vec3 turned = glm::inverseTranspose(glm::mat3{matrix}) * normal;
        return glm::length(turned) > 0 ? glm::normalize(turned) : normal;
    });
}

glm::mat4 MeshPose::blend(const Influence& influence) const {
    glm::mat4 sum{0};
    float total = 0;
    for (int i = 0; i < 4; ++i) {
        if (influence.weights[i] == 0) continue;
        if (influence.joints[i] >= joints_.size()) {
            throw Error("a vertex follows joint " + std::to_string(influence.joints[i]) +
                        ", and the Skin has " + std::to_string(joints_.size()));
        }
        sum += influence.weights[i] * joints_[influence.joints[i]];
        total += influence.weights[i];
    }
    return total > 0 ? sum / total : own_;  // Quantized weights do not quite add up to 1.
}

}  // namespace bough
