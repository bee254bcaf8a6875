#include <bough/systems/physics/discrete_physics.hpp>

#include <bough/components/collider.hpp>
#include <bough/scenegraph/entity_class.hpp>
#include <bough/scenegraph/typed_events.hpp>
#include <bough/systems/world_matrix.hpp>

#include "collision_log.hpp"
#include "engine.hpp"
#include "grid.hpp"
#include "step.hpp"

#include <map>
#include <set>

namespace bough {
namespace detail::physics {

/// The moves of one step, or one that is begun by hand.
class GridStep {
public:
    explicit GridStep(const Scene& scene) : scene_{scene}, grid_{scene} {}

    std::vector<Collision> collisions;

    bool begin(Node node, GridMover& mover, Tile from, Tile step) {
        if (std::ranges::count(grid_.steps(), step) == 0) {
            if (std::max(std::abs(step.x), std::abs(step.y)) > 1)
                refuse_body(node, "a step must lead to a tile next to its own");
            return false;
        }
        if (const Node obstacle = grid_.obstacle(from, step, nature_of(node))) {
            meet(node, obstacle, from, from + step);
            return false;
        }
        mover.moving = true;
        mover.from = from;
        mover.to = from + step;
        mover.progress = 0;
        publish(scene_, GridEvent{GridEvent::Kind::began, node, mover.from, mover.to});
        if (grid_.rules.switch_point == 0) enter(node, mover);
        return true;
    }

    /// The time that is left when one move ends goes to the next.
    void glide(Node node, GridMover& mover, Transform& transform, double seconds,
               const std::function<float(float)>& easing) {
        if (mover.speed < 0 || !std::isfinite(mover.speed))
            refuse_body(node, "GridMover.speed must be a number, 0 or more");
        if (node.parent() && is_collapsed(node.parent()) && is_collapsed(node)) return;
        Tile tile = grid_.tile_of(node);
        const double all_tiles = seconds * mover.speed;
        time_ = 0;
        for (double tiles = all_tiles; tiles > 0 && (mover.moving || begin_next(node, mover, tile));) {
            const double length = glm::length(Point{mover.to.x - mover.from.x, mover.to.y - mover.from.y});
            const double needed = (1 - double{mover.progress}) * length;
            const bool was_over = mover.progress >= grid_.rules.switch_point;
            const double to_switch = (grid_.rules.switch_point - double{mover.progress}) * length;
            time_ = std::clamp(1 - (tiles - to_switch) / all_tiles, 0.0, 1.0);
            constexpr double rounding = 1e-5;  // Or sixty sixtieths would fall short.
            mover.progress =
                tiles + rounding >= needed ? 1 : static_cast<float>(mover.progress + tiles / length);
            tiles = mover.progress < 1 || tiles < needed + rounding ? 0 : tiles - needed;
            if (!was_over && mover.progress >= grid_.rules.switch_point) enter(node, mover);
            if (mover.progress < 1) break;
            time_ = 1 - tiles / all_tiles;
            mover.moving = false;
            tile = mover.to;
            publish(scene_, GridEvent{GridEvent::Kind::ended, node, mover.from, mover.to});
        }

        const auto centre = [&](Tile at) { return grid_.frame.figure_of(at).centre; };
        const double share =
            easing && mover.moving ? easing(mover.progress) : ease(grid_.rules.easing, mover.progress);
        const Point place =
            mover.moving ? glm::mix(centre(mover.from), centre(mover.to), share) : centre(tile);
        put_at(transform, place,
               {node.parent() ? world_matrix(node.parent()) : glm::mat4{1}, transform.translation.z}, node);
    }

    Tile tile_of(Node node) const { return grid_.tile_of(node); }

    /// Those who stand on a tile meet whoever enters it.
    void note_standing() {
        for (const Node node : entities_with<GridMover>(scene_))
            standing_.emplace(key_of(grid_.tile_of(node)), node);
    }

private:
    static std::pair<int, int> key_of(Tile tile) { return {tile.x, tile.y}; }

    static Nature nature_of(Node node) {
        const auto collider = node.try_get<const Collider>();
        return collider ? Nature{node, {collider->layers, collider->mask}} : Nature{node};
    }

    bool begin_next(Node node, GridMover& mover, Tile tile) {
        if (mover.route.empty()) return begin(node, mover, tile, mover.heading);
        const bool began = begin(node, mover, tile, mover.route.front() - tile);
        mover.route.erase(mover.route.begin(), began ? mover.route.begin() + 1 : mover.route.end());
        return began;
    }

    void enter(Node node, const GridMover& mover) {
        publish(scene_, GridEvent{GridEvent::Kind::entered, node, mover.from, mover.to});
        const auto [first, last] = standing_.equal_range(key_of(mover.from));
        if (const auto own =
                std::find_if(first, last, [&](const auto& entry) { return entry.second == node; });
            own != last)
            standing_.erase(own);

        const Nature nature = nature_of(node);
        for (auto [other, end] = standing_.equal_range(key_of(mover.to)); other != end; ++other) {
            if (nature.meets(nature_of(other->second))) meet(node, other->second, mover.from, mover.to);
        }
        const Figure square = grid_.frame.figure_of(mover.to);
        grid_.world().find_movers(square.area(), nature, [&](const Body& body) {
            if (!body.node.has<GridMover>() && overlap(square, body.figure))
                meet(node, body.node, mover.from, mover.to);
        });
        standing_.emplace(key_of(mover.to), node);
    }

    void meet(Node node, Node other, Tile from, Tile to) {
        const auto is_absent = [](Node side) { return side.has<Collider>() && is_collapsed(side); };
        if (is_absent(node) || is_absent(other)) return;
        if (is_below(other, node) || (other.has<GridMover>() && is_below(node, other))) return;
        const Slot own = slot_of(node);
        const Slot others = slot_of(other);
        if (!met_.emplace(std::min(own, others), std::max(own, others)).second) return;
        const Point start = grid_.frame.figure_of(from).centre;
        const Point end = grid_.frame.figure_of(to).centre;
        collisions.push_back(
            {node, other, (start + end) / 2.0, glm::normalize(start - end), static_cast<float>(time_)});
    }

    const Scene& scene_;
    MapGrid grid_;
    std::multimap<std::pair<int, int>, Node> standing_;
    std::set<std::pair<Slot, Slot>> met_;
    double time_ = 0;  ///< The share of the step that the mover has used.
};

}  // namespace detail::physics

void DiscretePhysics::run(Node from, const Options& options) {
    detail::physics::run_step(from, options, [&] {
        detail::physics::World::of(from);  // Refuses a map that it cannot use, even without movers.
        const NodeRange maps = entities_with<TileMap>(from.scene());
        if (entities_with<GridMover>(from.scene()).empty() ||
            (maps.size() == 1 && detail::physics::is_collapsed(maps.front())))
            return std::vector<Collision>{};
        detail::physics::GridStep step{from.scene()};
        step.note_standing();
        const detail::physics::Lent lent{step_, step};
        EntitySystem::run(from, options);
        return std::move(step.collisions);
    });
}

void DiscretePhysics::process_entity(GridMover& mover, Transform& transform, Visit& at) {
    if (step_ != nullptr) step_->glide(at.node(), mover, transform, at.dt(), easing);
}

bool begin_move(Node mover, Tile step) {
    if (mover.get<const GridMover>()->moving) return false;
    bool began = false;
    mover.scene().freeze([&] {
        detail::physics::GridStep move{mover.scene()};
        if (const auto rules = mover.scene().try_resource<const GridRules>();
            rules && rules->switch_point == 0)
            move.note_standing();
        began = move.begin(mover, *mover.get<GridMover>(), move.tile_of(mover), step);
        detail::physics::report(mover.scene(), move.collisions);
    });
    return began;
}

}  // namespace bough
