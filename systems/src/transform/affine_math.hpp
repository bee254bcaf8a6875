#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>

#include "kernel.hpp"
#ifdef BOUGH_GNU_EXTENSIONS
#include "simd.hpp"
#endif

#include <cstddef>

namespace bough::detail {

static_assert(offsetof(glm::quat, w) == 3 * sizeof(float), "the kernels read a quaternion as x, y, z, w");
static_assert(sizeof(glm::vec3) == 3 * sizeof(float), "the kernels read a Transform as ten floats");

/// parent * T * R * S, for a Transform or anything else with its three fields in a row.
template <class Pose>
AffineMatrix child_world(const AffineMatrix& parent, const Pose& pose) {
#ifdef BOUGH_GNU_EXTENSIONS
    AffineMatrix world;
    simd::multiply(reinterpret_cast<const float*>(&parent), simd::compose(&pose.translation.x),
                   reinterpret_cast<float*>(&world));
    return world;
#else
    return multiply_portable(parent, compose_portable(&pose.translation.x));
#endif
}

/// The same, and then the shear if there is one.
inline AffineMatrix child_world(const AffineMatrix& parent, const Transform& transform, const Shear* shear) {
    const AffineMatrix world = child_world(parent, transform);
    if (shear == nullptr) return world;
    const auto row = [&m = shear->matrix](int i) { return std::array{m[0][i], m[1][i], m[2][i], 0.0F}; };
    return multiply_portable(world, {{row(0), row(1), row(2)}});
}

}  // namespace bough::detail
