#pragma once

#include <bough/components/collider.hpp>
#include <bough/components/transform.hpp>
#include <bough/components/velocity.hpp>
#include <bough/scenegraph/entity_system.hpp>

namespace bough {

namespace detail::physics {
class Motion;
class Step;
}  // namespace detail::physics

/// What the engines of free movement share. A step moves the walls that have a Velocity, then each mover, and
/// then reports who met whom. Use one of them in place of MovementSystem.
class KinematicPhysics
    : public EntitySystem<KinematicPhysics, const Collider, Transform, Velocity, Without<Wall>> {
public:
    /// Reports a step's collisions in the order of their times, and not those with walls first.
    bool reports_by_time = false;

    void run(Node from, const Options& options) override;

    /// Outside a run, it does nothing.
    void process_entity(const Collider& collider, Transform& transform, Velocity& velocity, Visit& at);

protected:
    KinematicPhysics(const char* class_name, std::string name, std::string type, std::string id);

    /// In what the engines differ: a mover's turn, and what it does if other movers carry walls along after
    /// that.
    virtual void move(detail::physics::Motion& motion, double dt) const = 0;
    virtual void follow_walls(detail::physics::Motion& /*motion*/) const {}

private:
    detail::physics::Step* step_ = nullptr;
};

/// A mover stops flush at a wall, and its Velocity becomes zero.
class ContinuousPhysics final : public KinematicPhysics {
public:
    explicit ContinuousPhysics(std::string name = "", std::string type = "", std::string id = "")
        : KinematicPhysics{"ContinuousPhysics", std::move(name), std::move(type), std::move(id)} {}

private:
    void move(detail::physics::Motion& motion, double dt) const override;
};

/// A mover slides along a wall, and keeps its Velocity.
class SimplePhysics final : public KinematicPhysics {
public:
    explicit SimplePhysics(std::string name = "", std::string type = "", std::string id = "")
        : KinematicPhysics{"SimplePhysics", std::move(name), std::move(type), std::move(id)} {}

private:
    void move(detail::physics::Motion& motion, double dt) const override;
};

BOOST_DESCRIBE_STRUCT(ContinuousPhysics, (), (reports_by_time))
BOOST_DESCRIBE_STRUCT(SimplePhysics, (), (reports_by_time))

}  // namespace bough
