#include <bough/scenegraph/detail/storage/arena.hpp>

#include <functional>

namespace bough::detail {
namespace {

constexpr std::size_t cache_line = 64;

}  // namespace

Arena::Arena(std::size_t stride, std::size_t alignment)
    : stride_{stride}, alignment_{std::max(alignment, cache_line)} {}

std::size_t Arena::add_page(std::size_t count, std::size_t lead) {
    const std::size_t bytes = std::max<std::size_t>((lead + count) * stride_, 1);
    auto* memory = static_cast<std::byte*>(::operator new(bytes, alignment_));
    if (!pages_.empty()) pages_.back().end = next_;
    pages_.push_back({{memory, Free{alignment_}}, count, memory + lead * stride_, nullptr});
    next_ = pages_.back().begin;
    places_left_ = count;
    capacity_ += count;
    return pages_.size() - 1;
}

void Arena::find_room(std::size_t count) {
    for (; !gaps_.empty(); gaps_.pop_back()) {
        if (gaps_.back().size() < count * stride_) continue;
        next_ = gaps_.back().data();
        places_left_ = gaps_.back().size() / stride_;
        return gaps_.pop_back();
    }
    add_page(std::max({count, capacity_ / 2, first_page_places}));
}

void Arena::reuse_all_but(std::vector<std::byte*> taken) {
    std::ranges::sort(taken);
    std::vector<std::span<std::byte>> gaps;
    for (const Page& page : pages_) {
        std::byte* const end = page.begin + page.places * stride_;
        auto next_taken = std::ranges::lower_bound(taken, page.begin);
        for (std::byte* from = page.begin; from != end;) {
            const bool ends_early = next_taken != taken.end() && std::less{}(*next_taken, end);
            std::byte* const to = ends_early ? *next_taken++ : end;
            if (to != from) gaps.emplace_back(from, to);
            from = ends_early ? to + stride_ : end;
        }
    }
    gaps_ = std::move(gaps);
    places_left_ = 0;
}

std::vector<std::span<std::byte>> Arena::arrays() const {
    std::vector<std::span<std::byte>> arrays;
    arrays.reserve(pages_.size());
    for (const Page& page : pages_)
        arrays.emplace_back(page.begin, &page == &pages_.back() ? next_ : page.end);
    return arrays;
}

void Arena::drop_pages(std::size_t count) noexcept {
    gaps_.clear();
    for (std::size_t i = 0; i < count; ++i) capacity_ -= pages_[i].places;
    pages_.erase(pages_.begin(), pages_.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace bough::detail
