#pragma once

#include "world.hpp"

namespace pong {

/// Destroys whatever has outlived its Lifetime.
struct Aging : bough::Visitor<Aging, Lifetime> {
    void apply(Lifetime& life, bough::Visit& at) const {
        life.seconds_left -= at.dt();
        if (life.seconds_left <= 0) at.node().destroy();
    }
};

}  // namespace pong
