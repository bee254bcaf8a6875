#include "kernel.hpp"

#ifdef BOUGH_GNU_EXTENSIONS
#include "simd.hpp"
#endif

namespace bough::detail {

void multiply_down(const Stretch& stretch, const AffineMatrix** parents) {
#if defined(BOUGH_AVX2_KERNEL)
    static const auto best = has_avx2() ? multiply_down_avx2 : multiply_down_simd;
    best(stretch, parents);
#elif defined(BOUGH_GNU_EXTENSIONS)
    multiply_down_simd(stretch, parents);
#else
    multiply_down_portable(stretch, parents);
#endif
}

#ifdef BOUGH_AVX2_KERNEL
bool has_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}
#endif

#ifdef BOUGH_GNU_EXTENSIONS
void multiply_down_simd(const Stretch& stretch, const AffineMatrix** parents) {
    const Stretch own = stretch;  // The stores below cannot touch a copy.
    for (std::uint32_t i = 0; i < own.count; ++i) {
        const std::uint32_t depth = own.depths[i] + own.depth_shift;
        simd::multiply(reinterpret_cast<const float*>(parents[depth]), simd::compose(own.pose(i)),
                       reinterpret_cast<float*>(own.worlds + i));
        parents[depth + 1] = own.worlds + i;
    }
}
#endif

}  // namespace bough::detail
