#include "kernel.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <random>

namespace {

using bough::AffineMatrix;
using namespace bough::detail;
using Kernel = void (*)(const Stretch&, const AffineMatrix**);

/// The bits of the world matrices of a random forest, with zeros, mirrors and tiny numbers in it.
std::vector<std::array<std::uint32_t, 12>> world_bits(Kernel kernel) {
    constexpr std::uint32_t count = 5001;
    std::mt19937 random{7};
    std::vector<float> poses(std::size_t{10} * count);
    for (float& number : poses) {
        constexpr std::array special{0.0F, -0.0F, 1.0F, -1.0F, 1e-30F};
        number = random() % 4 == 0 ? special[random() % special.size()]
                                   : std::uniform_real_distribution<float>{-1, 1}(random);
    }
    std::vector<std::uint32_t> depths{0};
    while (depths.size() < count) depths.push_back(random() % (depths.back() + 2));

    const AffineMatrix identity;
    std::vector<const AffineMatrix*> parents(count + 1, &identity);
    std::vector<AffineMatrix> worlds(count);
    kernel({poses.data(), 10 * sizeof(float), worlds.data(), depths.data(), 0, count}, parents.data());

    std::vector<std::array<std::uint32_t, 12>> bits;
    for (const AffineMatrix& world : worlds)
        bits.push_back(std::bit_cast<std::array<std::uint32_t, 12>>(world));
    return bits;
}

TEST(Kernel, TheChosenOneGivesThePortableOnesBits) {
    EXPECT_TRUE(world_bits(multiply_down) == world_bits(multiply_down_portable));
}

#ifdef BOUGH_AVX2_KERNEL
TEST(Kernel, Sse2GivesThePortableOnesBits) {
    EXPECT_TRUE(world_bits(multiply_down_simd) == world_bits(multiply_down_portable));
}
#endif

}  // namespace
