#include <bough/scenegraph/detail/storage/arena.hpp>

#include <functional>
#include <limits>

namespace bough::detail {
namespace {

constexpr std::size_t first_page_bytes = 1024;

}  // namespace

Arena::Arena(std::size_t stride, std::size_t alignment)
    : stride_{stride}, alignment_{alignment}, page_places_{page_places(stride)} {}

void Arena::add_page(std::size_t count, std::size_t lead) {
    AlignedBytes memory = allocate_aligned((lead + count) * stride_, alignment_);
    std::byte* const begin = memory.get() + lead * stride_;
    if (!pages_.empty()) pages_.back().end = next_;
    pages_.push_back({std::move(memory), count, begin, nullptr});
    next_ = begin;
    places_left_ = count;
    capacity_ += count;
}

void Arena::start_afresh(std::size_t count, std::size_t lead) {
    const std::size_t first = std::min(count, page_places_ - lead);
    add_page(first, lead);
    gaps_.clear();
    places_expected_ = count - first;
}

void Arena::find_room(std::size_t count) {
    if (stride_ == 0) return add_page(std::numeric_limits<std::size_t>::max());  // One object stands for all.
    for (; !gaps_.empty(); gaps_.pop_back()) {
        if (gaps_.back().size() < count * stride_) continue;
        next_ = gaps_.back().data();
        places_left_ = gaps_.back().size() / stride_;
        return gaps_.pop_back();
    }
    const std::size_t wanted = places_expected_ > 0 ? places_expected_ + places_left_
                                                    : std::max(capacity_, first_page_bytes / stride_);
    const std::size_t places = std::max(count, std::min(wanted, page_places_));
    const bool is_expected = places_expected_ > 0;
    add_page(places);
    if (is_expected) places_expected_ = wanted - std::min(wanted, places);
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

void Arena::drop_pages(std::size_t count) noexcept {
    gaps_.clear();
    for (std::size_t i = 0; i < count; ++i) capacity_ -= pages_[i].places;
    pages_.erase(pages_.begin(), pages_.begin() + static_cast<std::ptrdiff_t>(count));
}

void Arena::clear(std::size_t places_kept) {
    gaps_.reserve(pages_.size());
    for (; !pages_.empty() && capacity_ > places_kept + std::min(page_places_, 2 * places_kept + 256);
         pages_.pop_back())
        capacity_ -= pages_.back().places;
    gaps_.clear();
    for (const Page& page : pages_) gaps_.emplace_back(page.begin, page.places * stride_);
    places_left_ = places_expected_ = 0;
}

}  // namespace bough::detail
