// How a mover goes along with the wall that it stands on, whatever moves that.
#pragma once

#include "motion.hpp"

namespace bough::detail::physics {

/// Follows the walls that were under it when `remember_footing` was last called. With `others_too`, it also
/// follows those that have moved within this step.
void ride(Motion& motion, bool others_too);

/// Notes where the walls under it are now.
void remember_footing(const Motion& motion);

}  // namespace bough::detail::physics
