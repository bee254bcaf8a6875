#include "failing_allocator.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t until_failure = 0;
thread_local std::ptrdiff_t live = 0;
thread_local std::ptrdiff_t bytes_live = 0;

void* counted(void* memory, std::ptrdiff_t sign) {
    if (memory == nullptr) return nullptr;
    live += sign;
    bytes_live += sign * static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    return memory;
}

void release(void* memory) { std::free(counted(memory, -1)); }

void* allocate(std::size_t bytes, std::size_t alignment) {
    void* memory = nullptr;
    const bool fails = until_failure == 1;
    if (until_failure > 0) --until_failure;
    if (fails || posix_memalign(&memory, std::max(alignment, alignof(std::max_align_t)), bytes) != 0)
        throw std::bad_alloc{};
    return counted(memory, 1);
}

}  // namespace

void model::fail_allocation(std::size_t number) { until_failure = number; }

std::ptrdiff_t model::live_allocations() { return live; }

std::ptrdiff_t model::live_bytes() { return bytes_live; }

// Out of line, or GCC takes `free` for the wrong way to release what `new` gave.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t bytes) { return allocate(bytes, 1); }
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return counted(std::malloc(bytes), 1);
}
[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return allocate(bytes, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { release(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { release(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    release(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/,
                                       std::align_val_t /*alignment*/) noexcept {
    release(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
