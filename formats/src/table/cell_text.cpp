#include "cell_text.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

#include "../json/numbers.hpp"

#include <array>
#include <cmath>

namespace bough::detail {
namespace {

bool is_formula_after_quotes(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != text.npos && std::string_view{"=+-@\t\r"}.find(text[first]) != std::string_view::npos;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 4> spaces{" ", "\t", "\xc2\xa0", "\xe2\x80\xaf"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::optional<bool> truth_in(std::string_view text) {
    const std::string word = lower_case(trimmed(text).substr(0, 6));
    return word == "true" || word == "false" ? std::optional{word == "true"} : std::nullopt;
}

std::optional<CellNumber> number_in(std::string_view text) {
    std::string digits{trimmed(text)};
    if (digits.starts_with("+-")) return std::nullopt;
    if (digits.starts_with('+')) digits.erase(0, 1);
    CellNumber cell;
    if (const std::size_t separator = digits.find_first_of(".,"); separator != digits.npos) {
        const std::size_t sign = digits.starts_with('-') ? 1 : 0;
        cell.separator = digits[separator];
        cell.may_be_thousands = digits.size() == separator + 4 && separator - sign >= 1 &&
                                separator - sign <= 3 && digits[sign] != '0';
        digits[separator] = '.';
    }

    if (const auto whole = parse_number<std::int64_t>(digits)) {
        cell.is_whole = true;
        cell.digits = digits == "-0" ? digits : std::to_string(*whole);
    } else if (const auto large = parse_number<std::uint64_t>(digits)) {
        cell.digits = std::to_string(*large);
    } else if (const auto real = parse_number<double>(digits)) {
        cell.is_finite = std::isfinite(*real);
        cell.digits = number_text(*real);
    } else {
        return std::nullopt;
    }
    return cell;
}

std::string guarded(const std::string& text) { return is_formula_after_quotes(text) ? '\'' + text : text; }

std::string unguarded(const std::string& text) {
    return text.starts_with('\'') && is_formula_after_quotes(text) ? text.substr(1) : text;
}

}  // namespace bough::detail
