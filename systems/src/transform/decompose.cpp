#include "decompose.hpp"

#include <array>
#include <cmath>

namespace bough::detail {
namespace {

/// Of a column's length. Single precision cannot tell anything smaller from a right angle.
constexpr double negligible = 2e-6;

using Found = std::array<bool, 3>;

glm::dvec3 without_axes(glm::dvec3 vector, const glm::dmat3& axes, const Found& found) {
    for (int i = 0; i < 3; ++i) {
        if (found[i]) vector -= glm::dot(vector, axes[i]) * axes[i];
    }
    return vector;
}

/// The rotation whose axes follow the matrix's columns, each times its sign, as far as right angles allow.
glm::dmat3 nearest_axes(const glm::dmat3& matrix, glm::dvec3 signs) {
    glm::dmat3 axes{1};
    Found found{};
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3 rest = without_axes(matrix[i], axes, found);
        if (glm::length(rest) <= negligible * glm::length(matrix[i])) continue;
        axes[i] = signs[i] * glm::normalize(rest);
        found[i] = true;
    }

    // A column that was squashed flat leaves its axis free.
    int axis_to_flip = 0;
    for (int i = 0; i < 3; ++i) {
        for (int attempt = 0; !found[i] && attempt < 3; ++attempt) {
            const glm::dvec3 rest = without_axes(glm::dmat3{1}[(i + attempt) % 3], axes, found);
            if (glm::length(rest) < 0.5) continue;
            axes[i] = glm::normalize(rest);
            found[i] = true;
            axis_to_flip = i;
        }
    }
    if (glm::determinant(axes) < 0) axes[axis_to_flip] *= -1;
    return axes;
}

}  // namespace

Decomposed decompose(const glm::dmat4& matrix, glm::vec3 old_scale) {
    const glm::dmat3 linear{matrix};
    const glm::dvec3 signs{old_scale.x < 0 ? -1 : 1, old_scale.y < 0 ? -1 : 1, old_scale.z < 0 ? -1 : 1};
    const glm::dmat3 rotation = nearest_axes(linear, signs);
    const glm::dmat3 rest = glm::transpose(rotation) * linear;

    bool sheared = false;
    glm::dvec3 scale;
    for (int column = 0; column < 3; ++column) {
        scale[column] = rest[column][column];
        for (int row = 0; row < 3; ++row) {
            sheared = sheared ||
                      (row != column && std::abs(rest[column][row]) > negligible * glm::length(rest[column]));
        }
    }

    Decomposed result;
    if (sheared) {
        glm::dmat3 shear;
        for (int row = 0; row < 3; ++row) {
            if (std::abs(scale[row]) <= negligible * glm::length(rest[row])) scale[row] = 1;
            for (int column = 0; column < 3; ++column) shear[column][row] = rest[column][row] / scale[row];
        }
        result.shear.emplace(glm::mat3{shear});
    }
    result.transform = Transform{glm::vec3{matrix[3]}, glm::quat{glm::normalize(glm::quat_cast(rotation))},
                                 glm::vec3{scale}};
    return result;
}

}  // namespace bough::detail
