// Random walls and movers, judged by geometry of the test's own.
#include "support/arena.hpp"

#include <random>

namespace {

using namespace bough;

struct Shape {
    glm::dvec2 centre;
    glm::dvec2 half;
    double radius;
};

Shape shape_of(Node node) {
    const Collider& collider = *node.get<const Collider>();
    return {node.get<const Transform>()->translation, collider.half_extents, collider.radius};
}

/// Negative if they overlap.
double gap(const Shape& a, const Shape& b) {
    const glm::dvec2 apart = glm::abs(a.centre - b.centre) - a.half - b.half;
    return glm::length(glm::max(apart, 0.0)) + std::min(std::max(apart.x, apart.y), 0.0) - a.radius -
           b.radius;
}

/// The gap is convex in time, so its least value can be closed in on.
double least_gap(const Shape& a, const Shape& a_later, const Shape& b, const Shape& b_later) {
    const auto at = [&](double t) {
        return gap({glm::mix(a.centre, a_later.centre, t), a.half, a.radius},
                   {glm::mix(b.centre, b_later.centre, t), b.half, b.radius});
    };
    if (at(0) > glm::distance(a.centre, a_later.centre) + glm::distance(b.centre, b_later.centre) + 1)
        return 1;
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
        return random() % 3 == 0 ? Collider::circle(between(0.1F, 1))
                                 : Collider::box({between(0.05F, largest), between(0.05F, 1.5F)});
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
    }

    std::vector<Shape> step(System& engine) {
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
        for (std::size_t i = 0; i < movers.size(); ++i) {
            const Shape now = shape_of(movers[i]);
            ASSERT_LT(std::max(std::abs(now.centre.x), std::abs(now.centre.y)), 12);
            for (const Node node : walls) {
                const Shape fixed = shape_of(node);
                ASSERT_GT(went_straight ? least_gap(before[i], now, fixed, fixed) : gap(now, fixed),
                          -tolerance)
                    << "mover " << i;
            }
        }
    }

    std::size_t check_pairs(const std::vector<Shape>& before) const {
        std::size_t pairs = 0;
        for (std::size_t i = 0; i < movers.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                const double least =
                    least_gap(before[i], shape_of(movers[i]), before[k], shape_of(movers[k]));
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
