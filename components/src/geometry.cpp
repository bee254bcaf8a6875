#include <bough/components/geometry.hpp>

namespace bough {

Box Primitive::box() const {
    if (declared_box) return *declared_box;
    Box around;
    for (const glm::vec3& position : positions) around.include(position);
    return around;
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

}  // namespace bough
