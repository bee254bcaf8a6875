#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>

#include "simd.hpp"

#include <cstddef>

namespace bough::detail {

static_assert(offsetof(glm::quat, w) == 3 * sizeof(float), "the kernels read a quaternion as x, y, z, w");
static_assert(sizeof(glm::vec3) == 3 * sizeof(float), "the kernels read a Transform as ten floats");

/// parent * T * R * S, for a Transform or anything else with its three fields in a row.
template <class Pose>
AffineMatrix child_world(const AffineMatrix& parent, const Pose& pose) {
    AffineMatrix world;
    simd::multiply(reinterpret_cast<const float*>(&parent), simd::compose(&pose.translation.x),
                   reinterpret_cast<float*>(&world));
    return world;
}

/// The same, and then the shear if there is one.
inline AffineMatrix child_world(const AffineMatrix& parent, const Transform& transform, const Shear* shear) {
    AffineMatrix world = child_world(parent, transform);
    if (shear == nullptr) return world;
    const auto row = [&m = shear->matrix](int i) { return simd::Float4{m[0][i], m[1][i], m[2][i], 0}; };
    simd::multiply(reinterpret_cast<const float*>(&world), {row(0), row(1), row(2)},
                   reinterpret_cast<float*>(&world));
    return world;
}

}  // namespace bough::detail
