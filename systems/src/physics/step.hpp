#pragma once

#include <bough/components/transform.hpp>
#include <bough/components/velocity.hpp>

#include "motion.hpp"

namespace bough::detail::physics {

/// One step of an engine of free movement, in a frozen scene.
class Step {
public:
    /// Moves the walls below `from` that have a Velocity.
    Step(Node from, double dt);
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { world_.forget_motion(); }

    void move(Node mover, Transform& transform, Velocity& velocity,
              const std::function<void(Motion&)>& engine);

    /// If movers have carried walls along, gives each mover another turn, whose collisions are not reported.
    void revisit_if_walls_moved(const std::function<void(Motion&)>& engine);

    /// Finds the movers that met, pushes the solid ones apart, and returns every collision of the step.
    std::vector<Collision> finish();

private:
    void put_where_it_went(const Motion& motion, Transform& transform);
    void find_partners(const Body& body);
    void push_apart(Node a, Node b);

    Node root_;
    World& world_;
    std::vector<Node> moved_;
    std::vector<Collision> collisions_;
    bool movers_carried_walls_ = false;
};

/// Those of the same time keep their order.
void sort_by_time(std::vector<Collision>& collisions);

/// Sets the X and Y of a translation, so that the node's origin is at that place.
void put_at(Transform& transform, Point place, const ParentSpace& space, Node node);

}  // namespace bough::detail::physics
