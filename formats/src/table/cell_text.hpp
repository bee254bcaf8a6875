// How numbers, truth values and text are spelled in a cell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bough::detail {

/// Without the spaces, tabs and no-break spaces at its ends.
std::string_view trimmed(std::string_view text);

/// `true` or `false`, in any letter case.
std::optional<bool> truth_in(std::string_view text);

struct CellNumber {
    std::string digits;     ///< As C++ reads them: with a decimal point, and no `+` or spaces.
    bool is_whole = false;  ///< Digits only, and an i64 holds them.
    bool is_finite = true;
    char separator = 0;             ///< The decimal point or comma, if it has one.
    bool may_be_thousands = false;  ///< As in `1,234`.
};

std::optional<CellNumber> number_in(std::string_view text);

/// Puts a `'` before what a spreadsheet would take for a formula, and before what looks as if it had one for
/// that.
std::string guarded(const std::string& text);
std::string unguarded(const std::string& text);

}  // namespace bough::detail
