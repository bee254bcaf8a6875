#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/memory.hpp>

#include <bit>
#include <span>
#include <vector>

namespace bough::detail {

/// Hands out consecutive places for one type's components. It grows by adding pages, so a place never moves.
/// Pages stay small, so that those which one column frees are of use to the next.
class Arena {
public:
    Arena(std::size_t stride, std::size_t alignment);

    /// Room for `count` components side by side, uninitialized.
    std::byte* allocate(std::size_t count) {
        if (count > places_left_) find_room(count);
        std::byte* places = next_;
        next_ += count * stride_;
        places_left_ -= count;
        return places;
    }

    /// Whether one more would lie right after the last, and where that is.
    bool has_room() const { return places_left_ > 0; }
    std::byte* next() const { return next_; }

    /// Has the processor fetch the places that will soon be handed out, so that filling them holds up
    /// nothing.
    [[BOUGH_ALWAYS_INLINE]] void prefetch() const {
        BOUGH_PREFETCH(next_ + stride_ * std::min<std::size_t>(places_left_, 16));
    }

    /// Gives up the rest of a full page if that is little, and too little for `count` more.
    void keep_together(std::size_t count) noexcept {
        if (places_left_ < std::min(count, page_places_ / 8) && capacity_ >= page_places_) places_left_ = 0;
    }

    /// How many places a full page has: a power of two, and 64 at least.
    static constexpr std::size_t page_places(std::size_t stride) {
        constexpr std::size_t most_bytes = 65'536;
        return std::bit_floor(std::max<std::size_t>(most_bytes / std::max<std::size_t>(stride, 1), 64));
    }

    /// Starts a new page for the first of `count` places, after `lead` unused ones.
    void start_afresh(std::size_t count, std::size_t lead);

    /// Hands out again all places but these, before any new page.
    void reuse_all_but(std::vector<std::byte*> taken);

    std::size_t page_count() const { return pages_.size(); }

    /// The places of a page that have been handed out, unless some have been reused.
    std::span<std::byte> array(std::size_t page) const {
        return {pages_[page].begin, page + 1 == pages_.size() ? next_ : pages_[page].end};
    }

    /// Frees the oldest `count` pages, whose places must be out of use, and none of which may be being handed
    /// out.
    void drop_pages(std::size_t count) noexcept;

    /// Hands over a page's memory, for a page that is about to be dropped.
    AlignedBytes release_page(std::size_t page) noexcept { return std::move(pages_[page].memory); }
    /// Makes every place free again, and keeps the pages for about that many. `array` then tells nothing.
    void clear(std::size_t places_kept);

private:
    void find_room(std::size_t count);
    void add_page(std::size_t count, std::size_t lead = 0);

    struct Page {
        AlignedBytes memory;
        std::size_t places;
        std::byte* begin;
        std::byte* end;  ///< Set when the next page starts.
    };

    std::byte* next_ = nullptr;
    std::size_t places_left_ = 0;
    std::size_t stride_;
    std::size_t alignment_;
    std::size_t page_places_;
    std::vector<Page> pages_;
    std::vector<std::span<std::byte>> gaps_;
    std::size_t capacity_ = 0;
    std::size_t places_expected_ =
        0;  ///< Of those that `start_afresh` was told of, the ones with no page yet.
};

}  // namespace bough::detail
