#include <bough/systems/world_matrix.hpp>

#include <bough/components/affine_matrix.hpp>
#include <bough/framework/text.hpp>

#include "decompose.hpp"

#include <glm/matrix.hpp>

#include <cmath>

namespace bough {
namespace {

bool is_finite(const glm::mat4& matrix) {
    for (int i = 0; i < 16; ++i) {
        if (!std::isfinite(matrix[i / 4][i % 4])) return false;
    }
    return true;
}

/// Whether the axes lie in one plane, as far as single precision can tell, however short they are.
bool is_singular(const glm::dmat3& axes) {
    constexpr double flat = 1e-7;
    return !(std::abs(glm::determinant(axes)) >
             flat * glm::length(axes[0]) * glm::length(axes[1]) * glm::length(axes[2]));
}

/// A move that has waited its turn must not cancel a removal that was asked for after it, as `add` would.
template <class T>
void put(Node node, const T& value, bool cancels_removal) {
    if (cancels_removal || !node.has<T>()) {
        node.add(value);
    } else {
        *node.get<T>() = value;
    }
}

void set_local(Node node, const glm::dmat4& matrix, bool cancels_removal) {
    const auto old = node.try_get<const Transform>();
    const detail::Decomposed parts = detail::decompose(matrix, old ? old->scale : glm::vec3{1});
    if (parts.shear) {
        put(node, *parts.shear, cancels_removal);
    } else if (node.has<Shear>()) {
        node.add<Shear>();  // The removal may have to wait.
        node.remove<Shear>();
    }
    put(node, parts.transform, cancels_removal);
}

glm::dmat4 local_under(Node node, Node parent) {
    const auto refuse = [&](const std::string& reason) {
        throw Error("cannot move " + in_quotes(to_string(node)) + " under " + in_quotes(to_string(parent)) +
                    " in place: " + reason);
    };
    const glm::dmat4 above{world_matrix(parent)};
    if (is_singular(glm::dmat3{above}))
        refuse("the new parent's world matrix is singular, as with a scale of zero");
    const glm::dmat4 local = glm::inverse(above) * glm::dmat4{world_matrix(node)};
    if (!is_finite(glm::mat4{local})) refuse("its Transform would not be finite");
    return local;
}

}  // namespace

void reparent_in_place(Node node, Node parent) {
    // A move that has to wait is checked now as well, where the caller can catch the error.
    if (node.scene().frozen() && node.can_move_to(parent)) local_under(node, parent);
    node.set_parent_with(parent, [](Node moved, Node above) {
        if (moved.parent() != above) set_local(moved, local_under(moved, above), false);
    });
}

void set_local_matrix(Node node, const glm::mat4& matrix) {
    if (!is_finite(matrix)) throw Error("the matrix holds a number that is not finite");
    set_local(node, glm::dmat4{AffineMatrix::from(matrix).matrix()}, true);
}

}  // namespace bough
