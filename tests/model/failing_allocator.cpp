#include "failing_allocator.hpp"

#include <bough/framework/detail/platform.hpp>

#include <boost/align/aligned_alloc.hpp>

#include <algorithm>
#include <cstddef>
#include <new>

namespace {

thread_local std::size_t until_failure = 0;
thread_local std::ptrdiff_t live = 0;
thread_local std::ptrdiff_t bytes_live = 0;

/// It lies just before the memory that is given out.
struct Header {
    void* block;
    std::ptrdiff_t bytes;
};

void* try_to_allocate(std::size_t bytes, std::size_t alignment) {
    constexpr std::size_t granule = 16;  // An allocator rounds up.
    alignment = std::max(alignment, granule);
    void* const block = boost::alignment::aligned_alloc(alignment, alignment + bytes);
    if (block == nullptr) return nullptr;
    void* const memory = static_cast<std::byte*>(block) + alignment;
    const Header header{block, static_cast<std::ptrdiff_t>((bytes + granule - 1) / granule * granule)};
    static_cast<Header*>(memory)[-1] = header;
    ++live;
    bytes_live += header.bytes;
    return memory;
}

void release(void* memory) {
    if (memory == nullptr) return;
    const Header header = static_cast<Header*>(memory)[-1];
    --live;
    bytes_live -= header.bytes;
    boost::alignment::aligned_free(header.block);
}

void* allocate(std::size_t bytes, std::size_t alignment) {
    const bool fails = until_failure == 1;
    if (until_failure > 0) --until_failure;
    void* const memory = fails ? nullptr : try_to_allocate(bytes, alignment);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

}  // namespace

void model::fail_allocation(std::size_t number) { until_failure = number; }

std::ptrdiff_t model::live_allocations() { return live; }

std::ptrdiff_t model::live_bytes() { return bytes_live; }

// Out of line, or GCC takes `free` for the wrong way to release what `new` gave.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[BOUGH_NOINLINE]] void* operator new(std::size_t bytes) { return allocate(bytes, 1); }
[[BOUGH_NOINLINE]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return try_to_allocate(bytes, 1);
}
[[BOUGH_NOINLINE]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return allocate(bytes, static_cast<std::size_t>(alignment));
}
[[BOUGH_NOINLINE]] void operator delete(void* memory) noexcept { release(memory); }
[[BOUGH_NOINLINE]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { release(memory); }
[[BOUGH_NOINLINE]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    release(memory);
}
[[BOUGH_NOINLINE]] void operator delete(void* memory, std::size_t /*bytes*/,
                                        std::align_val_t /*alignment*/) noexcept {
    release(memory);
}
[[BOUGH_NOINLINE]] void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    release(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
