#pragma once

#include <bough/systems/physics/collision.hpp>

#include "world.hpp"

#include <functional>

namespace bough::detail::physics {

constexpr double steepest_floor = 0.7;  // The y of its normal: about 45 degrees.

struct WallHit {
    Impact impact;
    Nature wall;
    Figure figure;

    bool is_floor() const { return impact.normal.y > steepest_floor; }
};

/// What is left of a way that a wall has stopped, if all that goes into the wall is dropped.
Point along_wall(Point way, const WallHit& hit);

/// A way down that is just long enough for a figure to reach what it touches.
Point probe_for(const Figure& figure, const Figure& wall);

/// One mover on its way through one step. All is in the world's XY plane.
class Motion {
public:
    /// The walls that it meets are added to `collisions`, once each, counting from `first_collision`.
    Motion(const World& world, const Body& body, Point speed, std::vector<Collision>& collisions,
           std::size_t first_collision = 0)
        : figure{body.figure},
          velocity{speed},
          world_{world},
          body_{body},
          collisions_{collisions},
          first_collision_{first_collision} {}

    Figure figure;
    Point velocity;
    double time = 0;  ///< The share of the step that has passed.

    const World& world() const { return world_; }
    const Body& body() const { return body_; }
    Node node() const { return body_.node; }

    /// Goes that way up to the first wall, other than the one to ignore. All of it would take until that
    /// `time`.
    std::optional<WallHit> advance(Point way, double until = 1, Node ignored = {});

    /// Goes on along the walls that it meets. Returns the least and the greatest y of their normals, or
    /// zeros.
    std::pair<double, double> slide(Point way, double until = 1,
                                    const std::function<Point(Point, const WallHit&)>& deflect = along_wall);

    std::optional<WallHit> first_wall(Point way, Node ignored = {}) const;
    std::optional<WallHit> overlapped_wall(const Figure& at) const;
    /// A gap between two steep sides counts too.
    std::optional<WallHit> floor_under(const Figure& at) const;
    bool is_on_ladder() const;

    /// Calls `use(wall, figure)` for at least those in the area that can stop it.
    template <class Use>
    void find_walls(const Area& area, const Use& use) const {
        world_.find_walls(area, body_, [&](const Nature& wall, const Figure& shape) {
            if (!has_children_ || !is_below(wall.node, body_.node)) use(wall, shape);
        });
    }

    void note(const WallHit& hit);

    /// Of its way so far.
    Bend bend() const;

private:
    const World& world_;
    const Body& body_;
    std::vector<Collision>& collisions_;
    std::size_t first_collision_;
    bool has_children_ = body_.node.first_child().alive();
    double bend_time_ = 1;
    std::optional<Point> bend_place_;
};

}  // namespace bough::detail::physics
