// A program of the first release that has its own Sprite, Input and world_position must still compile.
#include <bough/bough.hpp>
#include <bough/systems/physics/physics.hpp>

#include <gtest/gtest.h>

namespace {

using namespace bough;

struct Sprite {};
struct Input {};
struct Text {};
struct Contact {};
struct ContactListener {};

float world_position(Node node) { return world_matrix(node)[3].x; }

TEST(OwnGameNames, AreNotAmbiguous) {
    const Scene scene;
    scene.root().add<Transform>(glm::vec3{3, 0, 0});
    scene.add_resource<std::tuple<Sprite, Input, Text, Contact, ContactListener>>();

    EXPECT_EQ(world_position(scene.root()), 3);
}

}  // namespace
