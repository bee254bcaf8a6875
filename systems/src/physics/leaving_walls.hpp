#pragma once

#include "motion.hpp"

namespace bough::detail::physics {

/// To the nearest place at which it overlaps no wall.
void leave_walls(Motion& motion);

}  // namespace bough::detail::physics
