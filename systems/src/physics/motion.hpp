#pragma once

#include <bough/systems/physics/collision.hpp>

#include "world.hpp"

namespace bough::detail::physics {

struct WallHit {
    Impact impact;
    Nature wall;
    Figure figure;
};

/// One mover on its way through one step. All is in the world's XY plane.
class Motion {
public:
    /// The walls that it meets are added to `collisions`, once each.
    Motion(const World& world, const Body& body, Point speed, std::vector<Collision>& collisions)
        : figure{body.figure},
          velocity{speed},
          world_{world},
          body_{body},
          collisions_{collisions},
          first_collision_{collisions.size()} {}

    Figure figure;
    Point velocity;

    Node node() const { return body_.node; }

    /// To the nearest place at which it overlaps no wall.
    void leave_walls();

    /// Goes that way up to the first wall, and returns its normal if there is one.
    std::optional<Point> advance(Point way);

    /// Goes on along the walls that it meets. Returns the least and the greatest y of their normals, or
    /// zeros.
    std::pair<double, double> slide(Point way);

    std::optional<WallHit> floor() const;
    bool is_on_ladder() const;

    /// Goes along with a wall that it stood on before that moved.
    void ride();

private:
    std::optional<WallHit> first_wall(Point way, Node ignored = {}) const;
    std::optional<WallHit> overlapped_wall(const Figure& at) const;
    Point nearest_free_place() const;
    Point free_place_along(int axis, double direction) const;
    void note(const WallHit& hit);

    const World& world_;
    const Body& body_;
    std::vector<Collision>& collisions_;
    std::size_t first_collision_;
};

}  // namespace bough::detail::physics
