#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace bough::detail {

/// All of the text as a number, whatever the locale. Nothing if it is none, or is too large or too small for
/// the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

// libc++ has no from_chars for these.
template <>
std::optional<float> parse_number(std::string_view text);
template <>
std::optional<double> parse_number(std::string_view text);

}  // namespace bough::detail
