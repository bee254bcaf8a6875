#include <bough/formats/tables.hpp>

#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/text.hpp>

#include <array>

namespace bough {

std::vector<Node> load_table(const Table& table, Node under, const LoadOptions& options,
                             const std::string& types, const std::string& name) {
    options.limits.check();
    detail::ImportedTable imported{.file_name = printable(name), .declarations = types};
    imported.place_of = [&](std::size_t row) {
        return imported.file_name + ": row " + std::to_string(row + 1);
    };

    const std::size_t width = table.columns.size();
    std::vector<Value> cells;
    table.for_each_row([&](std::span<const Value> row) {
        if (row.size() != width)
            throw Error(imported.place_of(imported.rows) + ": its cells are not one for each column");
        detail::check_table_size(imported.file_name, ++imported.rows, width, options.limits);
        cells.insert(cells.end(), row.begin(), row.end());
    });

    constexpr std::array field_types{"bool", "i32", "i64", "f32", "f64", "string", "node"};
    for (std::size_t index = 0; const TableColumn& column : table.columns) {
        const auto cell = [&cells, width, index](std::size_t row) -> std::optional<std::string> {
            const Value& value = cells[row * width + index];
            if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
            return to_text(value);
        };
        imported.columns.push_back(
            {column.name, field_types.at(static_cast<std::size_t>(column.type)), cell});
        ++index;
    }
    return detail::import_table(imported, under, options);
}

}  // namespace bough
