#include "row_labels.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../json/numbers.hpp"
#include "cell_text.hpp"

#include <algorithm>
#include <array>

namespace bough::detail {

namespace {

std::optional<double> whole_value_of(std::string_view text) {
    if (text.empty() || std::string_view{"-0123456789"}.find(text[0]) == text.npos) return std::nullopt;
    const std::optional<CellNumber> number = number_in(text);
    if (!number || !number->is_finite || number->may_be_thousands) return std::nullopt;
    const auto value = json::real_from<double>(number->digits);
    return value == std::trunc(value) ? std::optional{value} : std::nullopt;
}

bool is_spelled_as_a_float(std::string_view text) {
    return text.find_first_of(".,eE") != text.npos && whole_value_of(text);
}

/// As R, pandas and databases write a gap.
bool stands_for_none(std::string_view text) {
    constexpr std::array<std::string_view, 7> words{"NA", "<NA>", "NaN", "nan", "NULL", "null", "None"};
    return std::ranges::count(words, text) > 0;
}

/// For a column whose type is a float.
std::string without_point(const std::string& text) {
    const std::optional<double> value = whole_value_of(text);
    return value && std::abs(*value) < 0x1p53 ? std::to_string(static_cast<std::int64_t>(*value)) : text;
}

}  // namespace

void RowLabels::Index::add(std::string_view label) {
    if (!texts.insert(label).second) return;
    if (const std::optional<double> value = whole_value_of(label)) numbers.emplace(*value, label);
}

std::optional<std::string_view> RowLabels::Index::equal_in_value(std::string_view reference) const {
    const std::optional<double> value = whole_value_of(reference);
    if (!value) return std::nullopt;
    const auto [first, last] = numbers.equal_range(*value);
    if (first == last) return std::nullopt;
    if (std::next(first) == last) return first->second;
    const auto [lower, higher] = std::minmax(first->second, std::next(first)->second);
    throw Error(in_quotes(reference) + " is ambiguous: as a float, it equals both " + in_quotes(lower) +
                " and " + in_quotes(higher) + "; save the column as text, or as whole numbers");
}

RowLabels::RowLabels(const ImportedTable& table, const std::vector<ColumnTree>& labels) : rows_(table.rows) {
    for (const ColumnTree& label : labels) {
        const auto text = label.key == "id" ? &Row::id : label.key == "name" ? &Row::name : &Row::parent;
        const bool has_float_ids =
            label.key == "id" && (label.column->type == "f32" || label.column->type == "f64");
        for (std::size_t row = 0; row < table.rows; ++row) {
            rows_[row].*text = label.column->cell(row).value_or("");
            if (has_float_ids) rows_[row].id = without_point(rows_[row].id);
        }
    }
    const auto needs_mending = [](const Row& row) {
        return is_spelled_as_a_float(row.parent) || stands_for_none(row.parent) ||
               is_spelled_as_a_float(row.id);
    };
    if (std::ranges::any_of(rows_, needs_mending)) mend_parents(table);
}

void RowLabels::index_rows() {
    if (std::exchange(is_indexed_, true)) return;
    for (const Row& row : rows_) {
        ids_.add(row.id);
        names_.add(row.name);
    }
}

void RowLabels::mend_parents(const ImportedTable& table) {
    index_rows();
    for (Row& row : rows_) {
        if (stands_for_none(row.parent) && !ids_.texts.contains(row.parent) &&
            !names_.texts.contains(row.parent))
            row.parent.clear();
    }
    // Then `2.0` is the ID 2, even if a row has that name.
    const bool holds_only_ids = std::ranges::all_of(rows_, [&](const Row& row) {
        const std::optional<double> value = whole_value_of(row.parent);
        return row.parent.empty() || ids_.texts.contains(row.parent) ||
               (value && ids_.numbers.contains(*value));
    });
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        std::string& parent = rows_[row].parent;
        if (parent.empty() || ids_.texts.contains(parent)) continue;
        try {
            const auto id = holds_only_ids ? ids_.equal_in_value(parent) : std::nullopt;
            parent = std::string{id ? *id : respelled(parent)};
        } catch (const Error& error) {
            throw Error(table.place_of(row) + ": parent: " + error.what());
        }
    }
}

std::string_view RowLabels::respelled(std::string_view reference) {
    if (!is_spelled_as_a_float(reference)) return reference;
    index_rows();
    if (ids_.texts.contains(reference) || names_.texts.contains(reference)) return reference;
    if (const auto id = ids_.equal_in_value(reference)) return *id;
    return names_.equal_in_value(reference).value_or(reference);
}

}  // namespace bough::detail
