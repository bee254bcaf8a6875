#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bough::detail {

/// One row of a CSV text, with its cells as they stand there: quotes and all.
struct CsvRecord {
    std::size_t line;
    std::vector<std::string_view> cells;

    std::size_t filled() const;
};

struct CsvText {
    char delimiter;
    std::vector<CsvRecord> records;  ///< Without the blank ones.
};

/// Finds out whether commas, semicolons or tabs separate the cells. Throws with the file's name and the line.
CsvText split_csv(std::string_view text, const std::string& file_name,
                  std::size_t most_rows);  // It stops a little past those.

/// What the cell says.
std::string unquoted(std::string_view cell);

}  // namespace bough::detail
