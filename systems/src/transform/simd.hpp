// The arithmetic of kernel_portable.cpp, operation for operation, on vectors of four floats (SSE2 on
// x86-64, NEON on Arm) or on two such side by side (AVX2). It needs BOUGH_GNU_EXTENSIONS.
#pragma once

#include <bough/framework/detail/platform.hpp>

#include <cstring>

// Inlined always, so that no copy built for AVX2 can be linked in place of the ordinary one.
#define BOUGH_SIMD [[BOUGH_ALWAYS_INLINE]] inline

namespace bough::detail::simd {

using Float4 = float __attribute__((vector_size(16)));

/// The three rows of an affine matrix.
template <class Vector>
struct Rows {
    Vector x, y, z;
};

BOUGH_SIMD Float4 load(const float* floats) {
    Float4 vector;
    std::memcpy(&vector, floats, sizeof vector);
    return vector;
}

/// Lanes A and B of `first`, then C and D of `second`, within each group of four: one instruction.
template <int A, int B, int C, int D, class Vector>
BOUGH_SIMD Vector pick(Vector first, Vector second) {
    if constexpr (sizeof(Vector) == sizeof(Float4)) {
        return __builtin_shufflevector(first, second, A, B, C + 4, D + 4);
    } else {
        return __builtin_shufflevector(first, second, A, B, C + 8, D + 8, A + 4, B + 4, C + 12, D + 12);
    }
}

/// T * R * S, from (tx, ty, tz, _), the quaternion, and (_, sx, sy, sz).
template <class Vector>
BOUGH_SIMD Rows<Vector> compose(Vector t, Vector q, Vector s) {
    const Vector q2 = q + q;
    const Vector squares = q * q2;
    const Vector diagonal = 1.0F - (pick<1, 2, 0, 0>(squares, squares) + pick<2, 0, 1, 0>(squares, squares));
    const Vector pairs = pick<0, 1, 0, 0>(q, q) * pick<1, 2, 2, 0>(q2, q2);
    const Vector turns = pick<3, 3, 3, 3>(q, q) * pick<2, 0, 1, 0>(q2, q2);
    const Vector sums = pairs + turns;         // m10, m21, m02
    const Vector differences = pairs - turns;  // m01, m12, m20
    const Vector scale = pick<1, 2, 0, 2>(s, pick<3, 3, 0, 0>(s, Vector{} + 1.0F));
    return {pick<0, 2, 0, 2>(pick<0, 0, 0, 0>(diagonal, differences), pick<2, 2, 0, 0>(sums, t)) * scale,
            pick<0, 2, 0, 2>(pick<0, 0, 1, 1>(sums, diagonal), pick<1, 1, 1, 1>(differences, t)) * scale,
            pick<0, 2, 0, 2>(pick<2, 2, 1, 1>(differences, sums), pick<2, 2, 2, 2>(diagonal, t)) * scale};
}

/// `trs` is ten floats: the translation, the rotation as x, y, z, w, and the scale.
BOUGH_SIMD Rows<Float4> compose(const float* trs) { return compose(load(trs), load(trs + 3), load(trs + 6)); }

BOUGH_SIMD Float4 row_times(const float* row, const Rows<Float4>& right) {
    const Float4 left = load(row);
    const Float4 offset = __builtin_shufflevector(Float4{}, left, 0, 1, 2, 7);
    return (pick<0, 0, 0, 0>(left, left) * right.x + pick<1, 1, 1, 1>(left, left) * right.y) +
           (pick<2, 2, 2, 2>(left, left) * right.z + offset);
}

/// `left` and `product` are twelve floats, row by row.
BOUGH_SIMD void multiply(const float* left, const Rows<Float4>& right, float* product) {
    const Float4 x = row_times(left, right);
    const Float4 y = row_times(left + 4, right);
    const Float4 z = row_times(left + 8, right);
    std::memcpy(product, &x, sizeof x);
    std::memcpy(product + 4, &y, sizeof y);
    std::memcpy(product + 8, &z, sizeof z);
}

}  // namespace bough::detail::simd
