#include <bough/components/affine_matrix.hpp>

#include <bough/framework/error.hpp>

#include <cmath>

namespace bough {

AffineMatrix AffineMatrix::from(const glm::mat4& matrix) {
    constexpr float tolerance = 1e-4F;  // Exporters that invert a matrix leave rounding errors there.
    AffineMatrix affine;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) affine.rows[row][column] = matrix[column][row];
        if (!(std::abs(matrix[column][3] - (column == 3 ? 1.0F : 0.0F)) <= tolerance)) {
            throw Error(
                "the matrix is not affine: its last row must be 0, 0, 0, 1, and it is given column by "
                "column");
        }
    }
    return affine;
}

void reflection::FloatTuple<AffineMatrix>::set(AffineMatrix& affine, const float* in) {
    glm::mat4 matrix;
    FloatTuple<glm::mat4>::set(matrix, in);
    affine = AffineMatrix::from(matrix);
}

}  // namespace bough
