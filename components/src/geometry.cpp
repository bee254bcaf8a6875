#include <bough/components/geometry.hpp>

#include <bough/framework/error.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bough {

Box Primitive::box() const {
    if (declared_box) return *declared_box;
    Box around;
    for (const glm::vec3& position : positions) around.include(position);
    return around;
}

void Primitive::check() const {
    const std::string among = " for " + std::to_string(positions.size()) + " positions";
    const auto check_size = [&](std::size_t size, const char* name) {
        if (size != 0 && size != positions.size())
            throw Error("a primitive has " + std::to_string(size) + name + among);
    };
    check_size(normals.size(), " normals");
    check_size(texcoords.size(), " texcoords");
    check_size(colours.size(), " colours");
    check_size(influences.size(), " influences");
    for (const std::vector<Influence>& more : more_influences) check_size(more.size(), " more influences");
    for (const MorphTarget& target : targets) {
        check_size(target.positions.size(), " positions in a morph target");
        check_size(target.normals.size(), " normals in a morph target");
    }
    for (const std::uint32_t index : indices) {
        if (index >= positions.size())
            throw Error("vertex index " + std::to_string(index) + " is out of range" + among);
    }
}

std::vector<glm::uvec3> Primitive::triangles() const {
    check();
    std::vector<glm::uvec3> found;
    if (topology < Topology::triangles) return found;
    const std::size_t count = indices.empty() ? positions.size() : indices.size();
    const auto vertex = [&](std::size_t i) { return indices.empty() ? i : indices[i]; };
    for (std::size_t i = 0; i + 2 < count; i += topology == Topology::triangles ? 3 : 1) {
        const std::size_t swapped = topology == Topology::triangle_strip ? i % 2 : 0;
        found.emplace_back(vertex(topology == Topology::triangle_fan ? 0 : i), vertex(i + 1 + swapped),
                           vertex(i + 2 - swapped));
    }
    return found;
}

std::size_t Geometry::target_count() const {
    std::size_t count = weights.size();
    for (const Primitive& primitive : primitives) count = std::max(count, primitive.targets.size());
    return count;
}

std::shared_ptr<const Geometry> make_cuboid(glm::vec3 size) {
    Primitive faces;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            glm::vec3 normal{0};
            glm::vec3 across{0};
            glm::vec3 up{0};
            normal[axis] = side;
            across[(axis + 1) % 3] = side;  // So that each face winds anticlockwise from outside.
            up[(axis + 2) % 3] = 1;
            const auto first = static_cast<std::uint32_t>(faces.positions.size());
            for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                faces.positions.push_back(0.5F * size * (normal + corner.x * across + corner.y * up));
                faces.normals.push_back(normal);
            }
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) faces.indices.push_back(first + corner);
        }
    }
    return std::make_shared<const Geometry>(Geometry{"cuboid", {std::move(faces)}});
}

std::shared_ptr<const Geometry> make_sphere(float radius) {
    constexpr std::uint32_t rings = 16;
    constexpr std::uint32_t ring_size = 2 * rings + 1;
    constexpr float step = std::numbers::pi_v<float> / rings;
    Primitive surface;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t along = 0; along < ring_size; ++along) {
            const float down = step * static_cast<float>(ring);
            const float round = step * static_cast<float>(along);
            surface.normals.emplace_back(std::sin(down) * std::sin(round), std::cos(down),
                                         std::sin(down) * std::cos(round));
            surface.positions.push_back(radius * surface.normals.back());
            if (ring == 0 || along == 0) continue;
            const std::uint32_t here = ring * ring_size + along;
            const std::uint32_t above = here - ring_size;
            surface.indices.insert(surface.indices.end(),
                                   {above - 1, here - 1, here, above - 1, here, above});
        }
    }
    return std::make_shared<const Geometry>(Geometry{"sphere", {std::move(surface)}});
}

}  // namespace bough
