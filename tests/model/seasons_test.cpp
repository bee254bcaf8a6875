// BOUGH_MODEL_GAMES sets how many games it plays.
#include "failing_allocator.hpp"
#include "game.hpp"

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include <gtest/gtest.h>

#include <cstdlib>

namespace model::game {
namespace {

TEST(Model, AGameAgreesThroughEveryChangeOfLayout) {
    const char* asked = std::getenv("BOUGH_MODEL_GAMES");
    Milestones reached;

    for (unsigned seed = 1; seed <= (asked != nullptr ? std::stoul(asked) : 4); ++seed) {
        std::mt19937 random{seed};
        Game game{seed, seed % 16 == 0 ? 12'000U : 100 + 150 * (seed % 4), reached};
        try {
            for (const Season season : {Season::still, Season::any_order, Season::toggling, Season::turnover,
                                        Season::variety, Season::collapse, Season::tree_order})
                game.play(season, season == Season::turnover ? 70 : 40);
            for (int i = 0; i < 10; ++i)
                game.play(static_cast<Season>(random() % static_cast<unsigned>(Season::count)), 1 + i * 3);
        } catch (const std::exception& error) {
            fail_allocation(0);
            FAIL() << error.what() << ", with seed " << seed;
        }
    }

    EXPECT_GT(reached.turned_steady, 0);
    EXPECT_GT(reached.turned_fickle, 0);
    EXPECT_GT(reached.turned_back, 0);
    EXPECT_GT(reached.back_to_tree_order, 0);
    EXPECT_GT(reached.too_many_kinds, 0);
    EXPECT_GT(reached.rows_closed_up, 0);
    EXPECT_GT(reached.loops_by_kind, 100);
    EXPECT_GT(reached.loops_by_kind_with_nodes_off, 10);
    EXPECT_GT(reached.failures, 10);
}

// This program is built as the library is, where the other tests are never optimized.
TEST(SmallScene, TakesTheRealHopsOnlyWithoutOptimization) {
    const bough::Scene scene;
#ifndef BOUGH_UNOPTIMIZED
    EXPECT_FALSE(bough::columnar::needs_real_calls(scene.root(), {}));
#else
    EXPECT_TRUE(bough::columnar::needs_real_calls(scene.root(), {}));
#endif
    EXPECT_TRUE(bough::columnar::needs_real_calls(scene.root(), {.per_object = true}));
}

}  // namespace
}  // namespace model::game
