// How the samples look in the window, and how the games are played there.
#pragma once

#include <bough/window/window.hpp>

namespace view {

bough::Presentation pong();
bough::Presentation arcade();

bough::Presentation gravity();
bough::Presentation solar_system();
bough::Presentation robot_arm();
bough::Presentation falling();
bough::Presentation spaceships();

}  // namespace view
