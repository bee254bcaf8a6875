#include "support/arena.hpp"

#include <random>

namespace {

using namespace bough;

class BroadPhase : public support::Arena {};

TEST_F(BroadPhase, FindsAllWhileItsCellsGrowAndShrinkAndItsFiltersRunOut) {
    std::mt19937 random;
    const auto anywhere = [&] { return static_cast<float>(random() % 4000) / 1000; };
    std::vector<Node> specks;
    for (std::uint32_t i = 0; i < 2000; ++i) {
        specks.push_back(wall({anywhere(), anywhere()}, glm::vec2{0.002F}));
        if (i % 10 == 0) specks.back().get<Collider>()->layers = i + 1;
    }

    for (int search = 0; search < 900; ++search) {
        const float size = search / 100 % 3 == 0 ? 0.2F : 0.004F;
        specks[random() % specks.size()].get<Transform>()->translation.x = anywhere();
        const glm::vec2 middle = place(specks[random() % specks.size()]) + 0.0005F;
        const auto is_within = [&](Node speck) {
            const glm::vec2 apart = glm::abs(glm::vec2{speck.get<const Transform>()->translation} - middle);
            return std::max(apart.x, apart.y) < size + 0.002F;
        };

        ASSERT_EQ(std::ssize(colliders_in(scene, middle - size, middle + size)),
                  std::ranges::count_if(specks, is_within));
    }
}

}  // namespace
