#include <bough/framework/detail/arena.hpp>

namespace bough::detail {
namespace {

constexpr std::size_t cache_line = 64;

}  // namespace

Arena::Arena(std::size_t stride, std::size_t alignment)
    : stride_{stride}, alignment_{std::max(alignment, cache_line)} {}

std::size_t Arena::add_page(std::size_t count) {
    auto* memory =
        static_cast<std::byte*>(::operator new(std::max<std::size_t>(count * stride_, 1), alignment_));
    pages_.push_back({std::unique_ptr<std::byte, Free>{memory, Free{alignment_}}, count});
    next_ = memory;
    places_left_ = count;
    capacity_ += count;
    return pages_.size() - 1;
}

void Arena::drop_pages(std::size_t count) noexcept {
    for (std::size_t i = 0; i < count; ++i) capacity_ -= pages_[i].places;
    pages_.erase(pages_.begin(), pages_.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace bough::detail
