// GravitySystem visits every RigidBody below the starting node, and sets its mass to zero.
//
//     bough run gravity
//     bough run gravity --from /ship/deck
#include <bough/bough.hpp>

#include "samples.hpp"

namespace {

void build_ship(bough::Scene& scene) {
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<bough::RigidBody>(100.0F, 5.0F);  // mass, drag
    ship.create_child("mast").add<bough::RigidBody>(12.0F, 8.0F);

    const bough::Node deck = ship.create_child("deck");  // No body here; the walk goes on below it.
    deck.create_child("crate").add<bough::RigidBody>(30.0F, 2.0F);
    deck.create_child("barrel").add<bough::RigidBody>(45.0F, 1.0F);

    scene.root().create_child("rock").add<bough::RigidBody>(700.0F, 0.5F);
}

}  // namespace

bough::Sample samples::gravity() {
    return {.name = "gravity",
            .summary = "a ship and its cargo lose their mass",
            .systems = {"gravity"},
            .build = build_ship};
}
