#pragma once

#include <bough/framework/reflection/float_tuple.hpp>

#include <glm/mat4x4.hpp>

#include <array>

namespace bough {

/// The top three rows of a 4x4 matrix whose last row is (0, 0, 0, 1): a quarter less to move and multiply.
struct alignas(16) AffineMatrix {
    std::array<std::array<float, 4>, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    /// Throws unless the matrix is affine.
    static AffineMatrix from(const glm::mat4& matrix);

    glm::mat4 matrix() const {
        glm::mat4 full{1};
        for (int column = 0; column < 4; ++column) {
            for (int row = 0; row < 3; ++row) full[column][row] = rows[row][column];
        }
        return full;
    }

    bool operator==(const AffineMatrix&) const = default;
};

template <>
struct reflection::FloatTuple<AffineMatrix> {
    static constexpr int count = 16;
    static std::string name() { return "mat4"; }
    static void get(const AffineMatrix& affine, float* out) {
        FloatTuple<glm::mat4>::get(affine.matrix(), out);
    }
    static void set(AffineMatrix& affine, const float* in);
};

}  // namespace bough
