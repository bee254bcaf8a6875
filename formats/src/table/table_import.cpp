// Makes a node of each row, from the columns `id`, `name` and `parent`. A RowReader then reads the others.
#include <bough/formats/detail/table_import.hpp>

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#include "../scene/outline.hpp"
#include "row_reader.hpp"

namespace bough::detail {
namespace {

using scene_file::Outline;

/// The root comes first in an outline, and has no row.
std::size_t row_at(Outline::Index index) { return index - 1; }

/// A text is empty where the row has none.
struct RowLabels {
    std::string id;
    std::string name;
    std::string parent;
};

/// pandas writes a column of whole numbers that has gaps as 1.0, 2.0, ...
void mend_parents_from_pandas(std::vector<RowLabels>& rows) {
    const auto has_point = [](const RowLabels& row) {
        return row.id.ends_with(".0") || row.name.ends_with(".0");
    };
    if (std::ranges::any_of(rows, has_point)) return;
    for (auto& [id, name, parent] : rows) {
        if (parent.ends_with(".0") && parent.find_first_not_of("0123456789") == parent.size() - 2)
            parent.resize(parent.size() - 2);
    }
}

std::vector<RowLabels> read_labels(const ImportedTable& table, const std::vector<ColumnTree>& labels) {
    std::vector<RowLabels> rows(table.rows);
    for (const ColumnTree& label : labels) {
        const auto text = label.key == "id"     ? &RowLabels::id
                          : label.key == "name" ? &RowLabels::name
                                                : &RowLabels::parent;
        for (std::size_t row = 0; row < table.rows; ++row)
            rows[row].*text = label.column->cell(row).value_or("");
    }
    mend_parents_from_pandas(rows);
    return rows;
}

/// Throws an Outline::Fault.
void outline_rows(const ImportedTable& table, const std::vector<RowLabels>& rows, Outline& outline,
                  SubtreeBuilder& builder) {
    outline.add();
    for (const RowLabels& row : rows) {
        Outline::Entry& entry = outline.add();
        entry.name = row.name;
        if (!row.id.empty()) entry.id = row.id;
        if (!row.parent.empty()) entry.parent_reference = row.parent;
    }
    outline.link([&](Outline::Index index) { return table.place_of(row_at(index)); });

    for (Outline::Index index = 1; index < outline.size(); ++index) {
        try {
            if (const auto id = outline[index].id) builder.reserve_id(*id);
        } catch (const Error& error) {
            throw Outline::Fault{index, "id", error.what()};
        }
    }
}

void build_rows(const ImportedTable& table, Node under, SubtreeBuilder& builder, const LoadOptions& options) {
    Outline outline;
    std::vector<Node> nodes;  // By index in the outline.
    RowReader reader{table, under, options,
                     [&](std::string_view reference) { return nodes[outline.resolve(reference)]; }};
    const std::vector<RowLabels> labels = read_labels(table, reader.labels());
    try {
        outline_rows(table, labels, outline, builder);
    } catch (const Outline::Fault& fault) {
        throw Error(table.place_of(row_at(fault.index)) + ": " + outline.describe(fault.index) + ": " +
                    std::string{fault.key} + ": " + fault.what());
    }

    nodes = outline.create_nodes(builder, under);
    std::size_t done = 0;
    for (const Outline::Index index : outline.pre_order()) {
        reader.read(row_at(index), nodes[index]);
        report_progress(options, ++done, table.rows);
    }
    reader.finish();
}

}  // namespace

void check_table_size(const std::string& file_name, std::size_t rows, std::size_t columns,
                      const Limits& limits) {
    if (rows > limits.nodes)
        throw Error(file_name + ": the table has " + limits.exceeded(&Limits::nodes, "rows"));
    if (columns > limits.columns)
        throw Error(file_name + ": the table has " + limits.exceeded(&Limits::columns, "columns"));
}

std::vector<Node> import_table(const ImportedTable& table, Node under, const LoadOptions& options) {
    check_table_size(table.file_name, table.rows, table.columns.size(), options.limits);
    return SubtreeBuilder::build(
        under, [&](SubtreeBuilder& builder) { build_rows(table, under, builder, options); });
}

}  // namespace bough::detail
