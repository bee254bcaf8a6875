// From a number's text to its value, with every digit taken into account. These throw an Error.
#pragma once

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include <cmath>
#include <optional>

namespace bough::detail::json {

constexpr std::size_t longest_number_shown = 40;

/// One too small for the type becomes zero; one too large is refused.
template <class Real>
Real real_from(std::string_view text) {
    if (const auto number = parse_number<Real>(text)) return *number;
    const std::optional<double> wide = parse_number<double>(text);
    const bool tiny =
        wide ? std::abs(*wide) < 1 : text.find("e-") != text.npos || text.find("E-") != text.npos;
    if (tiny) return wide ? static_cast<Real>(*wide) : 0;
    throw Error("the number " + in_quotes(text) + " is out of range for " +
                (std::is_same_v<Real, float> ? "f32" : "f64"));
}

template <class Whole>
std::string describe_range(Whole lowest, Whole highest) {
    return "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest);
}

/// `3.0` and `3e2` are whole numbers too.
template <class Whole>
Whole whole_from(std::string_view text, Whole lowest, Whole highest) {
    constexpr double largest_exact = 0x1p53;
    std::optional<Whole> number = parse_number<Whole>(text);
    const std::optional<double> real = number ? std::nullopt : parse_number<double>(text);
    if (real && *real == std::trunc(*real) && std::abs(*real) < largest_exact &&
        *real >= static_cast<double>(lowest))
        number = static_cast<Whole>(*real);
    if (number && *number >= lowest && *number <= highest) return *number;
    throw Error("expected " + describe_range(lowest, highest) + ", found " +
                std::string{text.substr(0, longest_number_shown)});
}

}  // namespace bough::detail::json
