#pragma once

#include "support/random_edits.hpp"

#include <gtest/gtest.h>

namespace support {

/// A small scene to change, and then to take back.
class HeroAndCrate : public testing::Test {
protected:
    bough::Scene scene;
    bough::Node hero = scene.root().create_child("hero");
    bough::Node crate = scene.root().create_child("crate");
    bough::Ref<Purse> purse = crate.add<Purse>(5);
};

}  // namespace support
