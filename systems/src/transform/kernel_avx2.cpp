// The one file that is built with -mavx2. It must call no inline function that another file also has.
#include "kernel.hpp"

#ifdef BOUGH_AVX2_KERNEL
#include "simd.hpp"

namespace bough::detail {
namespace {

using simd::Float4;
using Float8 = float __attribute__((vector_size(32)));

BOUGH_SIMD Float8 load_both(const float* first, const float* second) {
    return __builtin_shufflevector(simd::load(first), simd::load(second), 0, 1, 2, 3, 4, 5, 6, 7);
}

template <int First>
BOUGH_SIMD simd::Rows<Float4> half(const simd::Rows<Float8>& both) {
    return {__builtin_shufflevector(both.x, both.x, First, First + 1, First + 2, First + 3),
            __builtin_shufflevector(both.y, both.y, First, First + 1, First + 2, First + 3),
            __builtin_shufflevector(both.z, both.z, First, First + 1, First + 2, First + 3)};
}

}  // namespace

void multiply_down_avx2(const Stretch& stretch, const AffineMatrix** parents) {
    const Stretch own = stretch;
    const auto place = [&](std::uint32_t i, const simd::Rows<Float4>& local) {
        const std::uint32_t depth = own.depths[i] + own.depth_shift;
        simd::multiply(reinterpret_cast<const float*>(parents[depth]), local,
                       reinterpret_cast<float*>(own.worlds + i));
        parents[depth + 1] = own.worlds + i;
    };

    // Two local matrices at a time. The products go one by one, since the second may need the first.
    std::uint32_t i = 0;
    for (; i + 1 < own.count; i += 2) {
        const float* a = own.pose(i);
        const float* b = own.pose(i + 1);
        const simd::Rows<Float8> both =
            simd::compose(load_both(a, b), load_both(a + 3, b + 3), load_both(a + 6, b + 6));
        place(i, half<0>(both));
        place(i + 1, half<4>(both));
    }
    if (i < own.count) place(i, simd::compose(own.pose(i)));
}

}  // namespace bough::detail
#endif
