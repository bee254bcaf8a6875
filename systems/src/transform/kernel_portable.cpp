// The kernel in plain C++: the one to read, and the one that the others are tested against.
#include "kernel.hpp"

namespace bough::detail {

/// T * R * S
AffineMatrix compose_portable(const float* pose) {
    const float* t = pose;
    const float* s = pose + 7;
    const auto [x, y, z, w] = std::array{pose[3], pose[4], pose[5], pose[6]};
    const auto [x2, y2, z2] = std::array{x + x, y + y, z + z};
    return {{{{(1 - (y * y2 + z * z2)) * s[0], (x * y2 - w * z2) * s[1], (x * z2 + w * y2) * s[2], t[0]},
              {(x * y2 + w * z2) * s[0], (1 - (z * z2 + x * x2)) * s[1], (y * z2 - w * x2) * s[2], t[1]},
              {(x * z2 - w * y2) * s[0], (y * z2 + w * x2) * s[1], (1 - (x * x2 + y * y2)) * s[2], t[2]}}}};
}

AffineMatrix multiply_portable(const AffineMatrix& left, const AffineMatrix& right) {
    AffineMatrix product;
    for (std::size_t row = 0; row < 3; ++row) {
        const auto& a = left.rows[row];
        const auto& b = right.rows;
        for (std::size_t column = 0; column < 4; ++column) {
            product.rows[row][column] = (a[0] * b[0][column] + a[1] * b[1][column]) +
                                        (a[2] * b[2][column] + (column == 3 ? a[3] : 0.0F));
        }
    }
    return product;
}

void multiply_down_portable(const Stretch& stretch, const AffineMatrix** parents) {
    for (std::uint32_t i = 0; i < stretch.count; ++i) {
        const std::uint32_t depth = stretch.depths[i] + stretch.depth_shift;
        stretch.worlds[i] = multiply_portable(*parents[depth], compose_portable(stretch.pose(i)));
        parents[depth + 1] = &stretch.worlds[i];
    }
}

}  // namespace bough::detail
