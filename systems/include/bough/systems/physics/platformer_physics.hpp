#pragma once

#include <bough/components/jumper.hpp>
#include <bough/systems/physics/kinematic_physics.hpp>

namespace bough {

/// Movers fall, slide along walls, keep to slopes, and ride the walls that they stand on. Floors and ceilings
/// end their vertical speed.
class PlatformerPhysics final : public KinematicPhysics {
public:
    explicit PlatformerPhysics(std::string name = "", std::string type = "", std::string id = "")
        : KinematicPhysics{"PlatformerPhysics", std::move(name), std::move(type), std::move(id)} {}

    float gravity = 9.81F;  ///< Downward, in units per second squared.

private:
    void move(detail::physics::Motion& motion, double dt) const override;
    void follow_walls(detail::physics::Motion& motion) const override;
};

// For a node with a Collider and a Velocity.

/// The wall that it stands on, or a false node.
Node floor_under(Node mover);

/// On a floor, while climbing, or with one of a Jumper's air jumps left.
bool can_jump(Node mover);

/// Sets its upward speed, if it can jump; returns whether it could.
bool jump(Node mover, float speed);

/// Takes hold of a Ladder that it overlaps, and returns whether there is one. It then goes up at that speed,
/// free of gravity, until it jumps or is past the ladder. It gets a Jumper if it has none.
bool climb(Node mover, float speed);

BOOST_DESCRIBE_STRUCT(PlatformerPhysics, (), (gravity, reports_by_time))

}  // namespace bough
