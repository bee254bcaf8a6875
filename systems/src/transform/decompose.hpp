#pragma once

#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>

#include <glm/mat4x4.hpp>

#include <optional>

namespace bough::detail {

struct Decomposed {
    Transform transform;
    std::optional<Shear> shear;
};

/// Splits any finite affine matrix, mirrored or singular ones too. The scale gets the signs of
/// `old_scale` where the matrix allows; if not, the sign of x changes.
Decomposed decompose(const glm::dmat4& matrix, glm::vec3 old_scale);

}  // namespace bough::detail
