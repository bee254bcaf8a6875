#include <bough/scenegraph/detail/storage/memory.hpp>

#if defined(BOUGH_POSIX) && defined(__linux__)
#include <sys/mman.h>
#endif

namespace bough::detail {

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t large_page = std::size_t{2} << 20;
    if (std::align(large_page, large_page, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % large_page, MADV_HUGEPAGE);
#endif
}

// An aligned `new` cannot reuse a free block of the very same size, which is what tidying leaves.
AlignedBytes allocate_aligned(std::size_t bytes, std::size_t alignment) {
    constexpr std::size_t cache_line = 64;
    alignment = std::max(alignment, cache_line);
    std::size_t room = bytes + alignment;
    void* const block = ::operator new(room);
    prefer_large_pages(block, room);
    void* start = block;
    return {static_cast<std::byte*>(std::align(alignment, bytes, start, room)), {block}};
}

}  // namespace bough::detail
