#include "step.hpp"

#include <bough/components/collider.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/traverse.hpp>

#include <algorithm>
#include <map>
#include <ranges>

namespace bough::detail::physics {
namespace {

void require_finite(const Velocity& velocity, Node node) {
    if (!std::isfinite(velocity.linear.x + velocity.linear.y))
        refuse_body(node, "its Velocity is not a finite number");
}

struct WallMovement : EntitySystem<WallMovement, With<Wall>, Transform, const Velocity> {
    static constexpr bool independent = true;

    static void process_entity(Transform& transform, const Velocity& velocity, Visit& at) {
        require_finite(velocity, at.node());
        transform.translation += glm::vec3{glm::vec2{velocity.linear} * at.dt(), 0};
    }
};

/// Where two movers first overlapped, each taken to have come in a straight line.
std::optional<Collision> meeting_of(const Body& a, const Body& b) {
    Figure own = a.figure.moved(-a.shift);
    Figure other = b.figure.moved(-b.shift);
    Point normal;
    double time = 0;
    if (overlap(own, other)) {
        normal = glm::normalize(way_out(own, other));
    } else if (const std::optional<Impact> impact = sweep(own, a.shift - b.shift, other)) {
        own.centre += a.shift * impact->share;
        other.centre += b.shift * impact->share;
        normal = impact->normal;
        // A wall may have cut the way short, so the faster one tells when.
        time = (glm::dot(a.shift, a.shift) >= glm::dot(b.shift, b.shift) ? a : b).bend.time_at(impact->share);
    } else {
        return std::nullopt;
    }
    return Collision{a.node, b.node, contact_point(own, other, normal), normal, static_cast<float>(time)};
}

}  // namespace

void sort_by_time(std::vector<Collision>& collisions) {
    std::multimap<float, Collision> by_time;
    for (const Collision& collision : collisions) by_time.emplace(collision.time, collision);
    std::ranges::copy(by_time | std::views::values, collisions.begin());
}

void put_at(Transform& transform, Point place, const ParentSpace& space, Node node) {
    transform.translation = {space.local_direction(place - space.origin, node), transform.translation.z};
}

Step::Step(Node from, double dt) : root_{from.scene().root()}, world_{World::of(from)} {
    WallMovement walls;
    traverse(from, walls, {.dt = static_cast<float>(dt)});
    World::of(root_, true);
}

void Step::move(Node mover, Transform& transform, Velocity& velocity,
                const std::function<void(Motion&)>& engine) {
    Body* body = world_.body_of(mover);
    if (body == nullptr) return;
    require_finite(velocity, mover);
    const Point speed = body->space.axes * Point{glm::vec2{velocity.linear}};
    Motion motion{world_, *body, speed, collisions_, collisions_.size()};
    engine(motion);

    body->bend = motion.bend();
    if (motion.velocity != speed)
        velocity.linear = {body->space.local_direction(motion.velocity, mover), velocity.linear.z};
    moved_.push_back(mover);
    world_.note_turn(*body, static_cast<std::uint32_t>(moved_.size()));
    put_where_it_went(motion, transform);
}

void Step::put_where_it_went(const Motion& motion, Transform& transform) {
    const Body& body = motion.body();
    const bool has_moved = motion.figure.centre != body.figure.centre;
    if (has_moved) put_at(transform, motion.figure.centre - body.offset, body.space, body.node);
    if ((has_moved || body.shift != Point{0}) && body.node.first_child() &&
        world_.move_descendants(body.node))
        movers_carried_walls_ = true;
}

void Step::revisit_if_walls_moved(const std::function<void(Motion&)>& engine) {
    if (!movers_carried_walls_) return;
    World::of(root_, true);
    for (const Node mover : moved_) {
        const Body* body = world_.body_of(mover);
        if (body == nullptr) continue;
        std::vector<Collision> unreported;
        Motion motion{world_, *body, Point{0}, unreported};
        engine(motion);
        put_where_it_went(motion, *mover.get<Transform>());
    }
}

std::vector<Collision> Step::finish() {
    World::of(root_, true);
    const std::size_t first_pair = collisions_.size();
    for (const Node mover : moved_) {
        if (const Body* body = world_.body_of(mover)) find_partners(*body);
    }
    for (std::size_t index = first_pair, end = collisions_.size(); index < end; ++index)
        push_apart(collisions_[index].self, collisions_[index].other);
    return std::move(collisions_);
}

void Step::find_partners(const Body& body) {
    const auto first = static_cast<std::ptrdiff_t>(collisions_.size());
    world_.find_movers(body.figure.swept(-body.shift), body, [&](const Body& other) {
        if (&other == &body || (other.turn != 0 && other.turn < body.turn)) return;
        const std::optional<Collision> meeting = meeting_of(body, other);
        if (meeting && !is_below(other.node, body.node) &&
            (other.turn == 0 || !is_below(body.node, other.node)))
            collisions_.push_back(*meeting);
    });
    // By where they are, so that the order owes nothing to the history of the broad phase.
    std::ranges::sort(collisions_.begin() + first, collisions_.end(), {}, [&](const Collision& collision) {
        const Body& other = *world_.body_of(collision.other);
        return std::tuple{other.turn, other.figure.centre.x, other.figure.centre.y, slot_of(other.node)};
    });
}

void Step::push_apart(Node a, Node b) {
    Body& first = *world_.body_of(a);
    Body& second = *world_.body_of(b);
    if (!first.solid || !second.solid) return;
    // Each takes half the way; what a wall denies the second, the first makes up. One without a Velocity
    // stays put.
    for (const auto& [body, other, share] :
         {std::tuple{&first, &second, 0.5}, {&second, &first, 1.0}, {&first, &second, 1.0}}) {
        if (body->turn == 0 || !overlap(body->figure, other->figure)) continue;
        std::vector<Collision> unreported;
        Motion motion{world_, *body, Point{0}, unreported};
        motion.slide(way_out(body->figure, other->figure) * share);
        body->figure = motion.figure;
        put_at(*body->node.get<Transform>(), motion.figure.centre - body->offset, body->space, body->node);
    }
}

}  // namespace bough::detail::physics
