// Three ways to compute the world matrices of many nodes. The order of their operations is the same, and
// none is fused, so they agree bit for bit.
#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/framework/detail/platform.hpp>

#include <cstddef>
#include <cstdint>

namespace bough::detail {

/// Nodes that are consecutive in pre-order and in memory.
struct Stretch {
    const float* poses;       ///< The first node's translation, rotation (x, y, z, w) and scale: ten floats.
    std::size_t pose_stride;  ///< In bytes.
    AffineMatrix* worlds;
    const std::uint32_t* depths;
    std::uint32_t depth_shift;
    std::uint32_t count;

    [[BOUGH_ALWAYS_INLINE]] const float* pose(std::uint32_t i) const {
        return reinterpret_cast<const float*>(reinterpret_cast<const std::byte*>(poses) + i * pose_stride);
    }
};

/// Computes each node's world matrix with the best kernel for this processor. `parents[d]` is the
/// matrix that a node of depth d starts from; each node leaves its own in `parents[d + 1]`.
void multiply_down(const Stretch& stretch, const AffineMatrix** parents);

void multiply_down_portable(const Stretch& stretch, const AffineMatrix** parents);

// The two steps of that one.
AffineMatrix compose_portable(const float* pose);
AffineMatrix multiply_portable(const AffineMatrix& left, const AffineMatrix& right);

#ifdef BOUGH_GNU_EXTENSIONS
/// With SSE2 or NEON.
void multiply_down_simd(const Stretch& stretch, const AffineMatrix** parents);

// On Windows, GCC cannot align the stack for AVX: its bug 54412.
#if defined(__x86_64__) && !defined(_WIN32)
#define BOUGH_AVX2_KERNEL
/// Only if `has_avx2()`.
void multiply_down_avx2(const Stretch& stretch, const AffineMatrix** parents);
bool has_avx2();
#endif
#endif

}  // namespace bough::detail
