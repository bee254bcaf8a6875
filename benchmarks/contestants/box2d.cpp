// Box2D as its manual advises for such bodies. It is spared the pairs of movers, which pass through each
// other. Being a solver, it puts them in slightly other places, so the results are not compared.
#include "harness/arena.hpp"
#include "harness/trial.hpp"

#include <box2d/box2d.h>

#include <memory>

namespace bench {
namespace {

b2Body* add_mover(b2World& world, glm::vec2 place) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position = {place.x, place.y};
    body.fixedRotation = true;
    b2PolygonShape shape;
    shape.SetAsBox(Arena::half_size, Arena::half_size);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.groupIndex = -1;
    b2Body* made = world.CreateBody(&body);
    made->CreateFixture(&fixture);
    return made;
}

Trial physics(const Blueprint& blueprint) {
    const Arena arena{blueprint.size()};
    const auto world = std::make_shared<b2World>(b2Vec2{0, 0});
    // These movers are too slow to pass through a wall. With that check on, a step takes quadratic time,
    // since each impact has it go through all contacts.
    world->SetContinuousPhysics(false);
    // One body for all the walls, since a step looks at every body.
    const b2BodyDef ground;
    b2Body* walls = world->CreateBody(&ground);
    for (int tile = 0; tile < arena.side * arena.side; ++tile) {
        b2PolygonShape shape;
        shape.SetAsBox(0.5F, 0.5F, {arena.centre_of(tile).x, arena.centre_of(tile).y}, 0);
        if (arena.walls[tile] != 0) walls->CreateFixture(&shape, 0)->SetFriction(0);
    }
    std::vector<b2Body*> movers;
    for (const glm::vec2 place : arena.places) movers.push_back(add_mover(*world, place));

    return {[world, movers, speeds = arena.speeds, steps = 0]() mutable {
                const float sign = ++steps / Arena::steps_between_turns % 2 == 0 ? 1.0F : -1.0F;
                for (std::size_t i = 0; i < movers.size(); ++i)
                    movers[i]->SetLinearVelocity({sign * speeds[i].x, sign * speeds[i].y});
                world->Step(Arena::step, 8, 3);
            },
            nullptr};
}

const Enrolment enrolment{"Box2D", {{"physics", physics}}};

}  // namespace
}  // namespace bench
