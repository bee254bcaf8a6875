// BOUGH_MODEL_OPERATIONS sets how many operations each of the two tests makes.
#include "editor.hpp"
#include "failing_allocator.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace {

void check_against_the_model(bool padded) {
    const char* asked = std::getenv("BOUGH_MODEL_OPERATIONS");
    const std::size_t wanted = asked != nullptr ? std::stoul(asked) : 20'000;
    std::size_t done = 0;
    std::size_t failures = 0;
    for (unsigned seed = 1; done < wanted; ++seed) {
        const std::size_t size = seed % 50 == 4 ? 150 : 5 + 7 * (seed % 4);
        model::Editor editor{seed, size, padded};
        try {
            while (editor.operations() < 2500) editor.step();
        } catch (const std::exception& error) {
            model::fail_allocation(0);
            FAIL() << error.what() << ", after " << editor.last_operation() << ", operation "
                   << editor.operations() << " of seed " << seed;
        }
        done += editor.operations();
        failures += editor.failures_injected();
    }
    EXPECT_GT(failures, done / 200);
}

TEST(Model, ASmallSceneAgreesAfterEveryEdit) { check_against_the_model(false); }

TEST(Model, ASceneOnThePerColumnPathAgreesAfterEveryEdit) { check_against_the_model(true); }

TEST(Memory, ANodeThatCouldNotBeMadeLeavesNoIdBehind) {
    for (std::size_t failing = 1; failing < 20; ++failing) {
        const bough::Scene scene;
        scene.find_id("#0");  // From now on, IDs are indexed.

        model::fail_allocation(failing);
        try {
            scene.root().create_child("a name too long to be kept within its string");
        } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): either outcome will do.
        }
        model::fail_allocation(0);

        EXPECT_EQ(scene.find_id("#1"), scene.root().first_child()) << failing;
    }
}

TEST(Memory, TheIndexOfALargeFamilyGoesWithItsParent) {
    const bough::Scene scene;
    const auto come_and_go = [&](bool indexed) {
        const bough::Node top = scene.root().create_child();
        for (int family = 0; family < 40; ++family) {
            const bough::Node parent = top.create_child();
            for (int child = 0; child < 100; ++child) parent.create_child();
            if (indexed) parent.find("nobody");
        }
        top.destroy();
        return model::live_allocations();
    };
    const std::ptrdiff_t before = come_and_go(false);

    EXPECT_LT(come_and_go(true) - before, 20);
}

}  // namespace
