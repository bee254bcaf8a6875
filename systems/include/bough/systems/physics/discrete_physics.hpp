#pragma once

#include <bough/components/grid_mover.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/entity_system.hpp>

#include <functional>

namespace bough {

namespace detail::physics {
class GridStep;
}

/// Published for each move: once as it begins, once at the switch point, and once as it ends.
struct GridEvent {
    enum class Kind : std::uint8_t { began, entered, ended };
    Kind kind;
    Node mover;
    Tile from;
    Tile to;
};

/// Glides GridMovers from tile to tile of the scene's TileMap, by its GridRules.
class DiscretePhysics final : public EntitySystem<DiscretePhysics, GridMover, Transform> {
public:
    using EntitySystem::EntitySystem;

    /// From progress to the share of the way. If set, it is used in place of the rules' easing.
    std::function<float(float)> easing;

    void run(Node from, const Options& options) override;

    /// Outside a run, it does nothing.
    void process_entity(GridMover& mover, Transform& transform, Visit& at);

private:
    detail::physics::GridStep* step_ = nullptr;
};

float ease(Easing easing, float progress);

/// Starts a step of one tile, such as `{1, 0}`, and returns true; unless the mover is moving already, or is
/// blocked. Then both it and the wall, or at the edge the map, are told.
bool begin_move(Node mover, Tile step);

}  // namespace bough
