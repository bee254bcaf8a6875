#include "type_guess.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/node_path.hpp>

#include "../json/value.hpp"
#include "cell_text.hpp"

#include <algorithm>
#include <unordered_set>

namespace bough::detail {
namespace {

/// Whether some cell is filled, and every such passes the test.
bool all_cells(const ImportedColumn& column, const ImportedTable& table,
               const std::function<bool(const std::string&)>& test) {
    bool any = false;
    for (std::size_t row = 0; row < table.rows; ++row) {
        const std::optional<std::string> cell = column.cell(row);
        if (!cell || cell->empty()) continue;
        if (!test(*cell)) return false;
        any = true;
    }
    return any;
}

/// The cells of those columns, and the root's path.
std::unordered_set<std::string> labels_in(const ImportedTable& table,
                                          std::initializer_list<std::string_view> names) {
    std::unordered_set<std::string> labels{"/"};
    for (const ImportedColumn& column : table.columns) {
        const bool is_label = std::ranges::count(names, lower_case(column.name)) > 0;
        for (std::size_t row = 0; row < table.rows && is_label; ++row)
            labels.insert(column.cell(row).value_or("/"));
    }
    return labels;
}

/// A code such as 007, or one too long for a number, would lose digits.
bool is_code(std::string_view text, const CellNumber& number) {
    if (text.starts_with('+') || text.starts_with('-')) text.remove_prefix(1);
    const bool only_digits = text.find_first_not_of("0123456789") == text.npos;
    return (only_digits && !number.is_whole) ||
           (text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9');
}

}  // namespace

std::string field_type_for(const ImportedColumn& column, const ImportedTable& table) {
    if (!column.type.empty()) return column.type == "relation" ? "string" : column.type;
    if (column.quoted_as_text) return "string";
    if (all_cells(column, table, [](const std::string& cell) { return truth_in(cell).has_value(); }))
        return "bool";

    bool all_whole = true;
    bool any_finite = false;
    bool any_long = false;  // Too long for an f64 to keep every digit.
    bool any_plus = false;
    bool any_minus = false;
    const bool all_numbers = all_cells(column, table, [&](const std::string& cell) {
        const std::optional<CellNumber> number = number_in(cell);
        if (!number || is_code(trimmed(cell), *number)) return false;
        all_whole = all_whole && number->is_whole;
        any_long = any_long || (number->is_whole && number->digits.size() > 15);
        any_plus = any_plus || trimmed(cell).starts_with('+');
        any_minus = any_minus || trimmed(cell).starts_with('-');
        any_finite = any_finite || number->is_finite;
        return true;
    });
    if (!all_numbers || !any_finite || (any_long && !all_whole)) return "string";
    if (all_whole && any_plus && !any_minus) return "string";  // Telephone numbers, say.
    return all_whole ? "i64" : "f64";
}

bool holds_only_truths(const ImportedColumn& column, const ImportedTable& table) {
    return field_type_for(column, table) == "bool" &&
           all_cells(column, table, [](const std::string& cell) { return truth_in(cell) == true; });
}

bool holds_ids(const ImportedColumn& column, const ImportedTable& table) {
    const std::unordered_set<std::string> ids = labels_in(table, {"id"});
    return all_cells(column, table,
                     [&](const std::string& cell) { return ids.size() > 1 && ids.contains(cell); });
}

bool holds_references(const ImportedColumn& column, const ImportedTable& table) {
    const auto is_list = [](const std::string& cell) { return cell.starts_with('[') && cell.ends_with(']'); };
    if ((!column.type.empty() && column.type != "string" && column.type != "relation") ||
        !all_cells(column, table, is_list))
        return false;
    const std::unordered_set<std::string> labels = labels_in(table, {"id", "name"});
    bool any_row = false;
    bool any_other_path = false;  // Beside a row it is a slip, which deserves its error. Alone it is text.
    const auto is_reference = [&](json::Value item) {
        if (!item.is(json::Kind::string)) return false;
        const std::string text{item.string()};
        const auto steps = text.starts_with('/') ? parse_path(text) : std::nullopt;
        const auto is_label = [&](const PathStep& step) { return labels.contains(step.name); };
        const bool is_row = labels.contains(text) || (steps && std::ranges::all_of(*steps, is_label));
        any_row = any_row || (is_row && text != "/");
        any_other_path = any_other_path || !is_row;
        return is_row || text.starts_with('/');
    };
    const auto lists_references = [&](const std::string& cell) {
        const json::Document list{cell, ""};
        return std::ranges::all_of(json::Value{list}.elements(), is_reference);
    };
    try {
        return all_cells(column, table, lists_references) && (any_row || !any_other_path);
    } catch (const Error&) {
        return false;
    }
}

void warn_of_guessed_references(const ImportedColumn& column, const ImportedTable& table,
                                const LoadOptions& options) {
    const auto is_plainly_one = [](const std::string& cell) {
        return cell.starts_with('#') || cell.starts_with("[\"#") || cell.starts_with("[\"/") || cell == "[]";
    };
    if (all_cells(column, table, is_plainly_one)) return;
    warn(options, table.file_name + ": column " + in_quotes(column.name) +
                      " is read as references to nodes, since all that it holds names rows; if it is text, "
                      "define its type before you load the table");
}

void warn_of_stray_text(const ImportedColumn& column, const ImportedTable& table,
                        const LoadOptions& options) {
    if (!column.type.empty() || column.quoted_as_text) return;
    std::size_t numbers = 0;
    std::vector<std::size_t> others;
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (const auto cell = column.cell(row)) number_in(*cell) ? void(++numbers) : others.push_back(row);
    }
    if (others.empty() || numbers < others.size()) return;
    warn(options, table.place_of(others[0]) + ": column " + in_quotes(column.name) +
                      " is read as text, since " + in_quotes(column.cell(others[0]).value_or("")) +
                      " is no number");
}

}  // namespace bough::detail
