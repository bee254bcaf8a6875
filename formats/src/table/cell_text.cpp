#include "cell_text.hpp"

#include <bough/framework/detail/text.hpp>
#include <bough/framework/detail/value_text.hpp>

#include <charconv>
#include <cmath>

namespace bough::detail {
namespace {

bool is_formula_after_quotes(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != text.npos && std::string_view{"=+-@\t\r"}.find(text[first]) != std::string_view::npos;
}

template <class Number>
bool parses_as(const std::string& text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::optional<bool> truth_in(std::string_view text) {
    const std::string word = lower_case(trimmed(text).substr(0, 6));
    return word == "true" || word == "false" ? std::optional{word == "true"} : std::nullopt;
}

std::optional<CellNumber> number_in(std::string_view text) {
    std::string digits{trimmed(text)};
    if (digits.starts_with('+')) digits.erase(0, 1);
    CellNumber cell;
    if (const std::size_t separator = digits.find_first_of(".,"); separator != digits.npos) {
        const std::size_t sign = digits.starts_with('-') ? 1 : 0;
        cell.separator = digits[separator];
        cell.may_be_thousands = digits.size() == separator + 4 && separator - sign >= 1 &&
                                separator - sign <= 3 && digits[sign] != '0';
        digits[separator] = '.';
    }

    std::int64_t whole = 0;
    std::uint64_t large = 0;
    double real = 0;
    cell.is_whole = parses_as(digits, whole);
    if (cell.is_whole || parses_as(digits, large)) {
        cell.json = cell.is_whole ? std::to_string(whole) : std::to_string(large);
        if (digits == "-0") cell.json = digits;
    } else if (parses_as(digits, real)) {
        cell.is_finite = std::isfinite(real);
        cell.json = cell.is_finite ? number_text(real) : '"' + number_text(real) + '"';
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
