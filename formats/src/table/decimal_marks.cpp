#include "decimal_marks.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

namespace bough::detail {

void DecimalMarks::check(const ImportedColumn& column, const std::string& text, const CellNumber& number) {
    if (number.separator == 0) return;
    const auto [known, is_new] = usages_.try_emplace(&column);
    if (is_new) known->second = usage_in(column);
    const auto [usual, has_plain_decimals] = known->second;

    if (number.separator != usual)
        throw Error(in_quotes(text) + " has a \"" + number.separator + "\" where earlier rows have a \"" +
                    usual + "\"; save numbers without separators of thousands");
    if (number.may_be_thousands && usual != table_.decimal_mark && !has_plain_decimals)
        throw Error(in_quotes(text) + " is ambiguous: its \"" + usual +
                    "\" may be a decimal mark, or separate thousands; write a decimal one as \"" +
                    table_.decimal_mark + '"');
}

DecimalMarks::Usage DecimalMarks::usage_in(const ImportedColumn& column) const {
    Usage usage;
    for (std::size_t row = 0; row < table_.rows && !usage.has_plain_decimals; ++row) {
        const std::optional<CellNumber> number = number_in(column.cell(row).value_or(""));
        if (!number || number->separator == 0) continue;
        if (usage.first_mark == 0) usage.first_mark = number->separator;
        usage.has_plain_decimals = !number->may_be_thousands;
    }
    return usage;
}

}  // namespace bough::detail
