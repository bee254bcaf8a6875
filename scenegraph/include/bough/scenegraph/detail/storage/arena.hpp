#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace bough::detail {

/// Hands out consecutive places for one type's components. It grows by adding pages, so a place
/// never moves.
class Arena {
public:
    Arena(std::size_t stride, std::size_t alignment);

    /// Room for `count` components side by side, uninitialized.
    std::byte* allocate(std::size_t count) {
        if (next_ == nullptr || count > places_left_) find_room(count);
        std::byte* places = next_;
        next_ += count * stride_;
        if (stride_ != 0) places_left_ -= count;
        return places;
    }

    /// Starts a page of exactly `count` places after `lead` unused ones. Returns how many pages came before
    /// it.
    std::size_t add_page(std::size_t count, std::size_t lead = 0);

    /// Hands out again all places but these, before any new page.
    void reuse_all_but(std::vector<std::byte*> taken);

    /// The places that have been handed out, page by page, unless some have been reused.
    std::vector<std::span<std::byte>> arrays() const;

    /// Frees the oldest `count` pages.
    void drop_pages(std::size_t count) noexcept;

private:
    static constexpr std::size_t first_page_places = 8;

    void find_room(std::size_t count);

    struct Free {
        std::align_val_t alignment;
        void operator()(std::byte* memory) const { ::operator delete(memory, alignment); }
    };
    struct Page {
        std::unique_ptr<std::byte, Free> memory;
        std::size_t places;
        std::byte* begin;
        std::byte* end;  ///< Set when the next page starts.
    };

    std::size_t stride_;
    std::align_val_t alignment_;
    std::vector<Page> pages_;
    std::vector<std::span<std::byte>> gaps_;
    std::size_t capacity_ = 0;
    std::byte* next_ = nullptr;
    std::size_t places_left_ = 0;
};

}  // namespace bough::detail
