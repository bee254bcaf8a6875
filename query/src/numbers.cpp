#include <bough/query/detail/numbers.hpp>

#include <fast_float/fast_float.h>

#include <cmath>

namespace bough::detail {
namespace {

template <class Real>
std::optional<Real> parse_real(std::string_view text) {
    Real number{};
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;

    // Before version 4, fast_float rounds to zero or to infinity without a word.
    const bool is_extreme = number == 0 || std::isinf(number);
    const bool is_out_of_range = is_extreme && text.find_first_of("123456789") < text.find_first_of("eE");
    return is_out_of_range ? std::nullopt : std::optional{number};
}

}  // namespace

template <>
std::optional<float> parse_number(std::string_view text) {
    return parse_real<float>(text);
}

template <>
std::optional<double> parse_number(std::string_view text) {
    return parse_real<double>(text);
}

}  // namespace bough::detail
