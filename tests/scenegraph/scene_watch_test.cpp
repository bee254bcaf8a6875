#include <bough/core.hpp>
#include <bough/scenegraph/scene_watch.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using testing::ElementsAre;

TEST(SceneWatch, TellsOfEachChangeOnceAndOfNoWriteOfTheSameValue) {
    Scene scene;
    const Ref<RigidBody> body = scene.root().create_child("ship").add<RigidBody>(9.0F);
    const Node dock = scene.root().create_child("dock");
    dock.create_child("crane");
    SceneWatch watch{scene, 100};

    body->mass = 9;
    EXPECT_FALSE(watch.read());
    body->mass = 3;
    body.node().create_child("mast").add<Velocity>();
    body.node().set_name("boat");
    dock.destroy();

    EXPECT_THAT(effects_of(watch.read().value_or(TraceStep{})),
                ElementsAre("RigidBody of /boat.mass 9 -> 3", "adds Velocity of /boat/mast.linear (0, 0, 0)",
                            "creates /boat/mast", "rename /ship to /boat", "destroy /dock"));
    EXPECT_FALSE(watch.read());
}

}  // namespace
