#include "csv_reader.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "cell_text.hpp"
#include "csv_records.hpp"

#include <algorithm>
#include <span>

namespace bough::detail {
namespace {

bool names_a_node_column(const CsvRecord& record) {
    return std::ranges::any_of(record.cells, [](std::string_view cell) {
        const std::string word = lower_case(trimmed(unquoted(cell)));
        return word == "id" || word == "name" || word == "parent";
    });
}

/// A title fills only its first cell, or at least fewer than a header that has `id`, `name` or `parent`.
std::size_t find_header(const std::vector<CsvRecord>& records, const std::string& file_name) {
    constexpr std::size_t most_title_lines = 10;
    const std::span first = std::span{records}.first(std::min(records.size(), most_title_lines + 1));
    const auto wide = std::ranges::find_if(first, [](const CsvRecord& record) {
        return record.filled() > 1 || unquoted(record.cells[0]).empty();
    });
    const auto plain = std::ranges::find_if(first, names_a_node_column);
    if (plain != first.end()) {
        if (plain <= wide || std::all_of(first.begin(), plain, [&](const CsvRecord& title) {
                return title.filled() < plain->filled();
            }))
            return static_cast<std::size_t>(plain - first.begin());
        if (plain == wide + 1 && wide->cells.size() <= plain->cells.size()) {
            throw Error(file_name + ':' + std::to_string(plain->line) +
                        ": it is ambiguous whether this line or the one above is the header; "
                        "remove a title, or give the header a column called name or id");
        }
    }
    const auto is_number = [](std::string_view cell) { return number_in(unquoted(cell)).has_value(); };
    return wide != first.end() && std::ranges::none_of(wide->cells, is_number)
               ? static_cast<std::size_t>(wide - first.begin())
               : 0;
}

/// Takes the spaces off every cell if the header has one after each delimiter.
void trim_if_spaced(CsvText& text, const CsvRecord& header) {
    const std::span later = std::span{header.cells}.subspan(1);
    if (later.empty() ||
        !std::ranges::all_of(later, [](std::string_view cell) { return cell.starts_with(' '); }))
        return;
    for (CsvRecord& record : text.records) {
        for (std::string_view& cell : record.cells) cell = trimmed(cell);
    }
}

std::string_view raw_cell(const CsvRecord& record, std::size_t column) {
    return column < record.cells.size() ? record.cells[column] : "";
}

/// If every cell is quoted, the quotes say nothing.
bool has_bare_cells(std::span<const CsvRecord> records) {
    return std::ranges::any_of(records, [](const CsvRecord& record) {
        return std::ranges::any_of(
            record.cells, [](std::string_view cell) { return !cell.empty() && !cell.starts_with('"'); });
    });
}

ImportedColumn csv_column(std::string name, std::span<const CsvRecord> rows, std::size_t index,
                          bool quotes_mark_text) {
    const auto cell = [rows, index, quotes_mark_text](std::size_t row) -> std::optional<std::string> {
        const std::string_view raw = raw_cell(rows[row], index);
        if (trimmed(raw).empty() || (raw == "\"\"" && !quotes_mark_text)) return std::nullopt;
        return unguarded(unquoted(raw));
    };
    // A decimal comma needs its quotes, so there they say nothing either.
    const bool as_text = quotes_mark_text && std::ranges::any_of(rows, [&](const CsvRecord& row) {
                             const std::string_view raw = raw_cell(row, index);
                             return raw.starts_with('"') && raw.size() > 2 && raw.find(',') == raw.npos;
                         });
    return {std::move(name), "", cell, as_text};
}

}  // namespace

std::vector<Node> read_csv(std::string_view utf8, const std::string& file_name, Node under,
                           const LoadOptions& options) {
    CsvText text = split_csv(utf8, file_name, options.limits.nodes);
    if (text.records.empty())
        throw Error(file_name + ":1: the table is empty; it needs a header, such as name,parent");
    const std::size_t titles = find_header(text.records, file_name);
    const CsvRecord& header = text.records[titles];
    trim_if_spaced(text, header);
    const std::span<const CsvRecord> rows = std::span{text.records}.subspan(titles + 1);
    check_table_size(file_name, rows.size(), header.filled(), options.limits);
    if (titles > 0)
        warn(options, file_name + ": the header is on line " + std::to_string(header.line) +
                          "; what is above it was taken for a title");

    ImportedTable table{
        .file_name = file_name, .rows = rows.size(), .decimal_mark = text.delimiter == ';' ? ',' : '.'};
    table.place_of = [&](std::size_t row) { return file_name + ':' + std::to_string(rows[row].line); };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::span cells{rows[row].cells};
        const CsvRecord beyond{
            0,
            {cells.begin() + static_cast<std::ptrdiff_t>(std::min(cells.size(), header.cells.size())),
             cells.end()}};
        if (beyond.filled() == 0) continue;
        throw Error(table.place_of(row) + ": the row has " + std::to_string(cells.size()) +
                    " cells, and the header " + std::to_string(header.cells.size()) +
                    "; put a cell that holds a " + in_quotes({&text.delimiter, 1}) + " in quotes");
    }

    const bool quotes_mark_text = has_bare_cells(std::span{text.records}.subspan(titles));
    for (std::size_t index = 0; index < header.cells.size(); ++index) {
        const std::string name{trimmed(unguarded(unquoted(header.cells[index])))};
        const auto is_used = [&](const CsvRecord& row) {
            return CsvRecord{0, {raw_cell(row, index)}}.filled() > 0;
        };
        if (name.empty() && std::ranges::none_of(rows, is_used)) continue;
        check_table_size(file_name, 0, table.columns.size() + 1, options.limits);
        table.columns.push_back(csv_column(name.empty() ? "column" + std::to_string(index + 1) : name, rows,
                                           index, quotes_mark_text));
    }
    return import_table(table, under, options);
}

}  // namespace bough::detail
