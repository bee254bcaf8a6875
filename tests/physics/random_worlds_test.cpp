// Random walls and movers, judged by geometry of the test's own.
#include "support/arena.hpp"

#include <random>

namespace {

using namespace bough;

struct Shape {
    glm::dvec2 centre;
    std::vector<glm::dvec2> corners;
    double radius;
};

Shape shape_of(Node node) {
    const Collider& collider = *node.get<const Collider>();
    const glm::dvec2 half{collider.half_extents};
    Shape shape{world_position(node), {-half, {half.x, -half.y}, half, {-half.x, half.y}}, collider.radius};
    if (!collider.points.empty()) shape.corners.clear();
    for (const glm::vec2 point : collider.points)
        shape.corners.emplace_back(world_matrix(node) * glm::vec4{point, 0, 0});
    return shape;
}

/// Negative if they overlap. It is the widest gap between their shadows, over the directions that can have
/// it.
class Gap {
public:
    Gap(const Shape& a, const Shape& b) : radius_{a.radius + b.radius} {
        for (const glm::dvec2 own : a.corners) {
            for (const glm::dvec2 other : b.corners) differences_.push_back(other - own);
        }
        for (const Shape* shape : {&a, &b}) {
            for (glm::dvec2 previous = shape->corners.back(); const glm::dvec2 corner : shape->corners) {
                const glm::dvec2 edge = corner - std::exchange(previous, corner);
                if (edge == glm::dvec2{0}) continue;
                for (const double side : {1, -1})
                    sides_.push_back(shadow(side * glm::normalize(glm::dvec2{edge.y, -edge.x})));
            }
        }
    }

    /// With `a`'s centre that far from `b`'s.
    double at(glm::dvec2 offset) const {
        const glm::dvec2 nearest = std::ranges::min(
            differences_, {}, [&](glm::dvec2 point) { return glm::distance(point, offset); });
        const auto width = [&](const Shadow& along) { return glm::dot(offset, along.direction) - along.end; };
        double widest =
            width(shadow(offset != nearest ? glm::normalize(offset - nearest) : glm::dvec2{1, 0}));
        for (const Shadow& side : sides_) widest = std::max(widest, width(side));
        return widest - radius_;
    }

private:
    struct Shadow {
        glm::dvec2 direction;
        double end;
    };

    Shadow shadow(glm::dvec2 direction) const {
        double end = -HUGE_VAL;
        for (const glm::dvec2 point : differences_) end = std::max(end, glm::dot(point, direction));
        return {direction, end};
    }

    std::vector<glm::dvec2> differences_;
    std::vector<Shadow> sides_;
    double radius_;
};

double reach_of(const Shape& shape) {
    double reach = 0;
    for (const glm::dvec2 corner : shape.corners) reach = std::max(reach, glm::length(corner));
    return reach + shape.radius;
}

/// The gap is convex in time, so its least value can be closed in on.
double least_gap(const Shape& a, const Shape& a_later, const Shape& b, const Shape& b_later) {
    const glm::dvec2 start = a.centre - b.centre;
    const glm::dvec2 way = a_later.centre - b_later.centre - start;
    const double closest =
        way != glm::dvec2{0} ? std::clamp(-glm::dot(start, way) / glm::dot(way, way), 0.0, 1.0) : 0;
    if (glm::length(start + way * closest) > reach_of(a) + reach_of(b)) return 1;
    const Gap gap{a, b};
    if (way == glm::dvec2{0}) return gap.at(start);
    const auto at = [&](double t) { return gap.at(start + way * t); };
    double low = 0;
    double high = 1;
    for (int round = 0; round < 45; ++round) {
        const double third = (high - low) / 3;
        at(low + third) < at(high - third) ? high -= third : low += third;
    }
    return at(low);
}

class RandomWorlds : public support::Arena {
protected:
    static constexpr double tolerance = 2e-5;

    /// Often on a coarse grid, so that edges and corners coincide.
    float between(float low, float high) {
        const float value = low + (high - low) * static_cast<float>(random() % 10'000) / 10'000;
        return random() % 2 == 0 ? std::max(low, std::round(2 * value) / 2) : value;
    }

    Collider any_collider(float largest) {
        const glm::vec2 half{between(0.05F, largest), between(0.05F, 1.5F)};
        switch (random() % 6) {
            case 0:
            case 1: return Collider::circle(between(0.1F, 1));
            case 2: return Collider::polygon({-half, {half.x, -half.y}, {between(-1, 1), half.y}});
            case 3:
                return Collider::polygon({{-half.x, 0}, {0, half.y}, {half.x, 0}, {0, between(-1, -0.1F)}});
            default: return Collider::box(half);
        }
    }

    /// What once made a step slow: tiny walls, masked movers on one spot, and a node that changes its parent.
    void add_oddities() {
        for (int i = 0; i < 40; ++i)
            walls.push_back(wall({between(-9, 9), between(7, 9)}, glm::vec2{0.001F}));
        for (int i = 0; i < 4; ++i) {
            movers.push_back(mover({9, -9}, {0, 0}));
            movers.back().get<Collider>()->layers = 2;
            movers.back().get<Collider>()->mask = 1;
        }
        scene.root().create_child("bag");
    }

    void build(unsigned seed) {
        random.seed(seed);
        scene = Scene{};
        walls.clear();
        movers.clear();
        for (const float side : {-12.0F, 12.0F}) {
            walls.push_back(wall({side, 0}, {0.01F, 13}));
            walls.push_back(wall({0, side}, {13, 0.01F}));
        }
        for (int i = 0; i < 20; ++i)
            walls.push_back(
                thing({between(-6, 6), between(-6, 6)}, any_collider(i % 5 == 0 ? 3 : 1)).add<Wall>().node());
        for (int i = 0; i < 15; ++i)
            movers.push_back(mover({between(-9, 9), between(-9, 9)}, {0, 0}, any_collider(0.8F)));
        for (const Node node : walls) {
            if (!node.get<const Collider>()->points.empty() && random() % 2 == 0)
                node.get<Transform>()->rotation = glm::quat{glm::vec3{0, 0, between(0, 6)}};
        }
        add_oddities();
    }

    std::vector<Shape> step(System& engine) {
        walls[random() % walls.size()].set_parent(random() % 2 == 0 ? scene.at("bag") : scene.root());
        std::vector<Shape> before;
        for (const Node node : movers) {
            const float fastest = random() % 8 == 0 ? 400 : 8;
            node.get<Velocity>()->linear = {between(-fastest, fastest), between(-fastest, fastest), 0};
            node.get<support::Diary>()->entries.clear();
            before.push_back(shape_of(node));
        }
        traverse(scene.root(), engine, {.dt = 0.125F});
        return before;
    }

    void check_walls(const std::vector<Shape>& before, bool went_straight) const {
        std::vector<Shape> wall_shapes;
        for (const Node node : walls) wall_shapes.push_back(shape_of(node));
        for (std::size_t i = 0; i < movers.size(); ++i) {
            const Shape now = shape_of(movers[i]);
            ASSERT_LT(std::max(std::abs(now.centre.x), std::abs(now.centre.y)), 12);
            for (const Shape& fixed : wall_shapes)
                ASSERT_GT(least_gap(went_straight ? before[i] : now, now, fixed, fixed), -tolerance)
                    << "mover " << i;
        }
    }

    std::size_t check_pairs(const std::vector<Shape>& before) const {
        std::vector<Shape> now;
        for (const Node node : movers) now.push_back(shape_of(node));
        std::size_t pairs = 0;
        for (std::size_t i = 0; i < movers.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                const bool are_masked = movers[k].get<const Collider>()->layers == 2;  // Those come last.
                const double least = are_masked ? 1 : least_gap(before[i], now[i], before[k], now[k]);
                if (least < 0 && least > -tolerance) continue;
                EXPECT_EQ(std::ranges::count(met(movers[i]), movers[k], &Collision::other), least < 0 ? 1 : 0)
                    << i << " and " << k;
                pairs += least < 0 ? 1 : 0;
            }
        }
        return pairs;
    }

    std::mt19937 random;
    std::vector<Node> walls;
    std::vector<Node> movers;
};

TEST_F(RandomWorlds, NoMoverEndsInOrBeyondAWallAndThePairsAreThoseOfAnAllPairsSearch) {
    ContinuousPhysics continuous;
    SimplePhysics simple;
    PlatformerPhysics platformer;
    std::size_t pairs = 0;
    for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
        System& engine = *std::array<System*, 3>{&continuous, &simple, &platformer}.at(seed % 3);
        build(seed);
        for (int frame = 0; frame < 25 && !HasFailure(); ++frame) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", frame " + std::to_string(frame));
            const std::vector<Shape> before = step(engine);
            check_walls(before, frame > 0 && &engine == &continuous);
            pairs += check_pairs(before);
        }
    }
    EXPECT_GT(pairs, 2000U);
}

}  // namespace
