// Memory for the storage's long arrays.
#pragma once

#include <bough/framework/detail/platform.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace bough::detail {

/// Asks the system to map a large block with large pages, which makes random access to it far cheaper.
void prefer_large_pages(void* memory, std::size_t bytes) noexcept;

/// Spares the caller's test for null.
template <class T>
[[BOUGH_ALWAYS_INLINE]] inline T* known_not_null(T* address) {
    BOUGH_ASSUME(address != nullptr);
    return address;
}

struct FreeAligned {
    void* block = nullptr;
    void operator()(std::byte* /*aligned*/) const { ::operator delete(block); }
};
using AlignedBytes = std::unique_ptr<std::byte, FreeAligned>;

/// Uninitialized, and starting on a cache line at least.
AlignedBytes allocate_aligned(std::size_t bytes, std::size_t alignment);

template <class T>
[[BOUGH_NOINLINE]] void grow_for(std::vector<T>& items, std::size_t count) {
    std::vector<T> larger;
    larger.reserve(items.size() + std::max(count, items.size() < 512 ? items.size() + 32 : items.size() / 2));
    const std::span bytes = std::as_writable_bytes(std::span{larger.data(), larger.capacity()});
    prefer_large_pages(bytes.data(), bytes.size());
    larger.assign(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    items = std::move(larger);
}

/// Lets the next `count` calls of `push_back` succeed, so that an edit can allocate first and change things
/// after.
template <class T>
void make_room(std::vector<T>& items, std::size_t count = 1) {
    if (count > items.capacity() - items.size()) grow_for(items, count);
}

/// Keeps the room for the next frame, unless it is out of proportion to a scene of that many nodes.
template <class T>
void clear_for_reuse(std::vector<T>& items, std::size_t nodes) noexcept {
    items.capacity() > 64 + nodes / 8 ? void(items = std::vector<T>{}) : items.clear();
}

}  // namespace bough::detail
