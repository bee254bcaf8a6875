#include "lettering.hpp"

#include <bough/framework/text.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::window {

std::string_view start_of(std::string_view utf8, std::size_t characters) {
    const auto begins_one_too_many = [&](char byte) { return (byte & 0xc0) != 0x80 && characters-- == 0; };
    return {utf8.begin(), std::ranges::find_if(utf8, begins_one_too_many)};
}

const Images::Sheet& Lettering::line(std::string_view text, float size, const std::string& font) {
    constexpr std::size_t longest_line = 400;
    constexpr float widest_picture = 8192;
    constexpr float largest_font = 512;
    text = start_of(text, longest_line);
    const int wanted = static_cast<int>(std::round(std::fmin(std::fmax(size, 1.0F), 1e6F)));
    const Lines::key_type key{text, wanted, font};
    if (const auto known = in_use_.find(key); known != in_use_.end()) return known->second;
    if (auto kept = earlier_.extract(key)) return in_use_.insert(std::move(kept)).position->second;
    if (text.empty()) return in_use_[key];

    const float largest =
        std::min(largest_font, widest_picture / static_cast<float>(count_characters(text) + 1));
    const int pixels = std::min(wanted, static_cast<int>(largest));
    Images::Sheet sheet = fonts_.render(std::string{text}, font, pixels, images_);
    sheet.size *= static_cast<float>(wanted) / static_cast<float>(pixels);
    return in_use_[key] = sheet;
}

void Lettering::forget_unused() { earlier_ = std::exchange(in_use_, {}); }

}  // namespace bough::detail::window
