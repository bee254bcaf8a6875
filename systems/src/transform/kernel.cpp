#include "kernel.hpp"

#include "simd.hpp"

namespace bough::detail {

bool has_avx2() {
#if defined(__x86_64__)
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void multiply_down(const Stretch& stretch, const AffineMatrix** parents) {
#if defined(__x86_64__)
    static const auto best = has_avx2() ? multiply_down_avx2 : multiply_down_sse2;
    best(stretch, parents);
#else
    multiply_down_portable(stretch, parents);
#endif
}

void multiply_down_sse2(const Stretch& stretch, const AffineMatrix** parents) {
    const Stretch own = stretch;  // The stores below cannot touch a copy.
    for (std::uint32_t i = 0; i < own.count; ++i) {
        const std::uint32_t depth = own.depths[i] + own.depth_shift;
        simd::multiply(reinterpret_cast<const float*>(parents[depth]), simd::compose(own.pose(i)),
                       reinterpret_cast<float*>(own.worlds + i));
        parents[depth + 1] = own.worlds + i;
    }
}

}  // namespace bough::detail
