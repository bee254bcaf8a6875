#pragma once

#include <bough/formats/detail/table_import.hpp>

#include "cell_text.hpp"

#include <map>

namespace bough::detail {

/// Makes sure that a point or a comma in a number is a decimal mark, and does not separate thousands.
class DecimalMarks {
public:
    explicit DecimalMarks(const ImportedTable& table) : table_{table} {}

    /// Throws an Error unless the column's other cells, or the table's own mark, leave no doubt.
    void check(const ImportedColumn& column, const std::string& text, const CellNumber& number);

private:
    struct Usage {
        char first_mark = 0;
        bool has_plain_decimals = false;  ///< Such as `1,5`, which cannot mean thousands.
    };

    Usage usage_in(const ImportedColumn& column) const;

    const ImportedTable& table_;
    std::map<const ImportedColumn*, Usage> usages_;
};

}  // namespace bough::detail
