#include <bough/systems/mesh_pose.hpp>

#include <bough/components/mesh.hpp>
#include <bough/components/mesh_instances.hpp>
#include <bough/components/skin.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace bough {

MeshPose::MeshPose(Node node) : node_{node}, own_{world_matrix(node)} {
    if (const auto skin = node.try_get<const Skin>()) {
        for (const Joint& joint : skin->joints)
            joints_.push_back(joint.node ? world_matrix(joint.node) * joint.inverse_bind : own_);
    }

    const auto mesh = node.try_get<const Mesh>();
    if (mesh && mesh->geometry) weights_ = mesh->geometry->weights;
    if (const auto own = node.try_get<const MorphWeights>()) weights_ = own->weights;
    if (std::ranges::count(weights_, 0.0F) == std::ssize(weights_)) weights_.clear();

    if (const auto instances = node.try_get<const MeshInstances>()) {
        std::vector<glm::mat4>& matrices = instances_.emplace();
        for (const auto& [translation, rotation, scale] : instances->list)
            matrices.push_back(
                glm::scale(glm::translate(glm::mat4{1}, translation) * glm::mat4_cast(rotation), scale));
    }
}

glm::mat4 MeshPose::instance_matrix(std::size_t instance) const {
    if (instance >= instance_count()) throw Error("there is no instance " + std::to_string(instance));
    return instances_ ? own_ * (*instances_)[instance] : own_;
}

template <class Place>
std::vector<glm::vec3> MeshPose::place_all(const Primitive& primitive, std::vector<glm::vec3> vectors,
                                           std::vector<glm::vec3> MorphTarget::* moves, std::size_t instance,
                                           Place place) const {
    const bool is_skinned = !joints_.empty() && !primitive.influences.empty();
    try {
        primitive.check();
        for (std::size_t target = 0; target < std::min(weights_.size(), primitive.targets.size()); ++target) {
            const std::vector<glm::vec3>& by = primitive.targets[target].*moves;
            for (std::size_t i = 0; i < std::min(by.size(), vectors.size()); ++i)
                vectors[i] += weights_[target] * by[i];
        }
        const glm::mat4 rigid = instance_matrix(instance);
        for (std::size_t i = 0; i < vectors.size(); ++i)
            vectors[i] = place(is_skinned ? vertex_matrix(primitive, i, instance) : rigid, vectors[i]);
    } catch (const Error& error) {
        throw Error("cannot pose the Mesh of " + in_quotes(to_string(node_)) + ": " + error.what());
    }
    return vectors;
}

std::vector<glm::vec3> MeshPose::positions(const Primitive& primitive, std::size_t instance) const {
    return place_all(primitive, primitive.positions, &MorphTarget::positions, instance,
                     [](const glm::mat4& matrix, glm::vec3 position) {
                         return glm::vec3{matrix * glm::vec4{position, 1}};
                     });
}

std::vector<glm::vec3> MeshPose::normals(const Primitive& primitive, std::size_t instance) const {
    return place_all(primitive, primitive.normals, &MorphTarget::normals, instance,
                     [](const glm::mat4& matrix, glm::vec3 normal) {
                         const glm::vec3 turned = glm::inverseTranspose(glm::mat3{matrix}) * normal;
                         return glm::length(turned) > 0 ? glm::normalize(turned) : normal;
                     });
}

bool MeshPose::is_mirrored(const Primitive& primitive, std::size_t instance) const {
    const bool is_skinned = !joints_.empty() && !primitive.influences.empty();
    return glm::determinant(
               glm::mat3{is_skinned ? vertex_matrix(primitive, 0, instance) : instance_matrix(instance)}) < 0;
}

glm::mat4 MeshPose::vertex_matrix(const Primitive& primitive, std::size_t vertex,
                                  std::size_t instance) const {
    glm::mat4 sum{0};
    float total = 0;
    const auto add = [&](const Influence& influence) {
        for (int i = 0; i < 4; ++i) {
            if (influence.weights[i] == 0) continue;
            if (influence.joints[i] >= joints_.size()) {
                throw Error("a vertex follows joint " + std::to_string(influence.joints[i]) +
                            ", and the Skin has " + std::to_string(joints_.size()));
            }
            sum += influence.weights[i] * joints_[influence.joints[i]];
            total += influence.weights[i];
        }
    };
    add(primitive.influences[vertex]);
    for (const std::vector<Influence>& more : primitive.more_influences) {
        if (vertex < more.size()) add(more[vertex]);
    }
    const glm::mat4 skinned = total > 0 ? sum / total : own_;  // Quantized weights do not quite add up to 1.
    return instances_ ? instance_matrix(instance) * glm::inverse(own_) * skinned : skinned;
}

}  // namespace bough
