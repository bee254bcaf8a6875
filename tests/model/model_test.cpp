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
    std::size_t by_kind = 0;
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
        by_kind += editor.operations_by_kind();
    }
    EXPECT_GT(failures, done / 200);
    EXPECT_GT(by_kind, done / 4);
}

TEST(Model, ASmallSceneAgreesAfterEveryEdit) { check_against_the_model(false); }

TEST(Model, ALargerSceneAgreesAfterEveryEdit) { check_against_the_model(true); }

}  // namespace
