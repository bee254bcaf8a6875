#include <bough/formats/tables.hpp>

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "../json/writer.hpp"
#include "cell_text.hpp"

#include <ostream>

namespace bough {
namespace detail {
namespace {

bool is_real(const Value& value) {
    return std::holds_alternative<float>(value) || std::holds_alternative<double>(value);
}

bool is_text(const Value& value) {
    return std::holds_alternative<std::string>(value) || std::holds_alternative<Node>(value);
}

std::string csv_cell(const Value& value) {
    std::string text = to_text(value);
    if (is_real(value) && text.find_first_not_of("-0123456789") == text.npos)
        return text + ".0";  // Or it would come back whole.
    if (!is_text(value)) return text;

    require_utf8(text, "a cell of a table");
    text = guarded(text);
    const bool is_plain = !text.empty() && text.find_first_of(",;\t\"\r\n") == text.npos &&
                          trimmed(text) == text && !truth_in(text) && !number_in(text);
    if (is_plain) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

void write_csv_row(std::span<const Value> row, std::ostream& output) {
    std::string line;
    for (const Value& value : row) line += (&value == row.data() ? "" : ",") + csv_cell(value);
    if (!(output << (line.empty() ? "\"\"" : line) << '\n'))
        throw Error("cannot write the table: the stream has failed");
}

void write_json_cell(json::Writer& json, const Value& value) {
    if (is_text(value)) return json.value(to_text(value));
    if (const auto* truth = std::get_if<bool>(&value)) return json.value(*truth);
    if (const auto* number = std::get_if<std::int64_t>(&value)) return json.value(*number);
    if (const auto* number = std::get_if<float>(&value)) return json.value(*number);
    if (const auto* number = std::get_if<double>(&value)) return json.value(*number);
    json.null();
}

/// The widths only ever grow.
void print_lines(const std::vector<std::vector<std::string>>& lines, std::vector<std::size_t>& widths,
                 std::ostream& output) {
    for (const auto& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i)
            widths[i] = std::max(widths[i], count_characters(line[i]));
    }
    for (const auto& line : lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i)
            output << line[i] << std::string(widths[i] + 2 - count_characters(line[i]), ' ');
        if (!(output << line.back() << '\n')) throw Error("cannot write the table: the stream has failed");
    }
}

std::string shown_cell(const Value& value) {
    if (const Node* node = std::get_if<Node>(&value)) return printable(to_string(*node));
    return std::holds_alternative<std::monostate>(value) ? "null" : printable(to_text(value));
}

}  // namespace
}  // namespace detail

void write_csv(const Table& table, std::ostream& output) {
    std::vector<Value> header;
    for (const TableColumn& column : table.columns) header.emplace_back(column.name);
    detail::write_csv_row(header, output);
    table.for_each_row([&](std::span<const Value> row) { detail::write_csv_row(row, output); });
}

void write_json(const Table& table, std::ostream& output) {
    detail::json::Writer json;
    const auto write_row = [&](std::span<const Value> row) {
        json.new_line().object([&] {
            for (std::size_t i = 0; i < row.size(); ++i)
                detail::write_json_cell(json.key(table.columns[i].name), row[i]);
        });
        if (!json.flush(output)) throw Error("cannot write the table: the stream has failed");
        json.new_line();  // For the closing bracket, if this row is the last.
    };
    json.array([&] { table.for_each_row(write_row); });
    json.flush(output) << '\n';
}

void print_table(const Table& table, std::ostream& output) {
    constexpr std::size_t rows_at_once =
        500;  // The widths come from these, so that a long result still streams.
    if (table.columns.empty()) {
        bool any = false;
        table.for_each_row([&](std::span<const Value> /*row*/) { any = true; });
        output << (any ? "a match\n" : "no match\n");
        return;
    }
    std::vector<std::vector<std::string>> lines(1);
    std::vector<std::size_t> widths(table.columns.size());
    const auto flush = [&] { detail::print_lines(std::exchange(lines, {}), widths, output); };
    for (const TableColumn& column : table.columns) lines[0].push_back(printable(column.name));

    table.for_each_row([&](std::span<const Value> row) {
        std::vector<std::string>& line = lines.emplace_back();
        for (const Value& value : row) line.push_back(detail::shown_cell(value));
        if (lines.size() == rows_at_once) flush();
    });
    flush();
}

}  // namespace bough
