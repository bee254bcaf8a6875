// The arithmetic behind every world matrix. The order of operations is fixed, and the library is built
// without fused multiply-add, so that each way of computing a matrix gives the same bits.
#pragma once

#include <bough/components/detail/affine.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>

namespace bough::detail {

/// T * R * S
inline Affine compose(const Transform& transform) {
    const glm::quat& q = transform.rotation;
    const glm::vec3& s = transform.scale;
    const glm::vec3& t = transform.translation;
    const float x2 = q.x + q.x;
    const float y2 = q.y + q.y;
    const float z2 = q.z + q.z;
    return {
        {{{(1 - (q.y * y2 + q.z * z2)) * s.x, (q.x * y2 - q.w * z2) * s.y, (q.x * z2 + q.w * y2) * s.z, t.x},
          {(q.x * y2 + q.w * z2) * s.x, (1 - (q.z * z2 + q.x * x2)) * s.y, (q.y * z2 - q.w * x2) * s.z, t.y},
          {(q.x * z2 - q.w * y2) * s.x, (q.y * z2 + q.w * x2) * s.y, (1 - (q.x * x2 + q.y * y2)) * s.z,
           t.z}}}};
}

inline Affine operator*(const Affine& a, const Affine& b) {
    Affine product;
    for (std::size_t row = 0; row < 3; ++row) {
        const auto& left = a.rows[row];
        for (std::size_t column = 0; column < 4; ++column) {
            product.rows[row][column] = (left[0] * b.rows[0][column] + left[1] * b.rows[1][column]) +
                                        (left[2] * b.rows[2][column] + (column == 3 ? left[3] : 0.0F));
        }
    }
    return product;
}

/// parent * T * R * S, and then the shear if there is one.
inline Affine child_world(const Affine& parent, const Transform& transform, const Shear* shear) {
    const Affine world = parent * compose(transform);
    return shear == nullptr ? world : world * Affine::from(glm::mat4{shear->matrix});
}

}  // namespace bough::detail
