#include "kernel.hpp"

#include "affine_math.hpp"

namespace bough::detail {

void multiply_down(const Stretch& stretch, const Affine** parents) {
    for (std::uint32_t i = 0; i < stretch.count; ++i) {
        const std::uint32_t depth = stretch.depths[i] + stretch.depth_shift;
        Affine& world = WorldAccess::affine(stretch.worlds[i]);
        world = *parents[depth] * compose(stretch.transforms[i]);
        parents[depth + 1] = &world;
    }
}

}  // namespace bough::detail
