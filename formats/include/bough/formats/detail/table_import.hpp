// What the readers and writers of every kind of table share.
#pragma once

#include <bough/formats/load.hpp>

#include <optional>
#include <string_view>

namespace bough::detail {

struct ImportedColumn {
    std::string name;
    /// A field type; `flag` if it only says that the component is there; `relation` for JSON lists of
    /// references; or empty, to be guessed from the cells.
    std::string type;
    std::function<std::optional<std::string>(std::size_t row)> cell;
    bool quoted_as_text = false;  ///< Then it is not guessed to hold numbers.
};

struct ImportedTable {
    std::string file_name;
    std::size_t rows = 0;
    std::vector<ImportedColumn> columns{};
    std::function<std::string(std::size_t row)> place_of{};  ///< `file:line`, say.
    std::string declarations{};  ///< A scene file's `types`, if the table has them.
    char decimal_mark = '.';     ///< The one that is decimal even in `1.234` or `1,234`.
};

/// Throws if a table of that size is over a limit.
void check_table_size(const std::string& file_name, std::size_t rows, std::size_t columns,
                      const Limits& limits);

[[noreturn]] void refuse_decoded_size(const std::string& file_name, const Limits& limits);

/// Makes a node of each row, all or nothing. A column that no known type has becomes a run-time one.
std::vector<Node> import_table(const ImportedTable& table, Node under, const LoadOptions& options);

/// For a table's `declarations`.
std::string declarations_of(Node node);

/// A list of references, say, as one cell holds it.
std::string list_cell(const std::vector<std::string>& texts);

inline bool is_arrow_file(std::string_view bytes) {
    return bytes.starts_with("ARROW1") || bytes.starts_with("\xff\xff\xff\xff") ||
           (bytes.starts_with("PAR1") && bytes.ends_with("PAR1"));
}

constexpr std::string_view needs_arrow =
    "Arrow and Parquet files need Apache Arrow. Install libarrow and libparquet from conda-forge and "
    "configure "
    "with Arrow_ROOT set to their prefix, or let BOUGH_WITH_ARROW=1 scripts/bough do that; from C++, link "
    "bough::arrow and include <bough/arrow/arrow.hpp>";

}  // namespace bough::detail
