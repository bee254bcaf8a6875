// Makes a node of each row, from the columns `id`, `name` and `parent`. A RowReader then reads the others.
#include <bough/formats/detail/table_import.hpp>

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#include "../scene/outline.hpp"
#include "column_names.hpp"
#include "row_labels.hpp"
#include "row_reader.hpp"

namespace bough::detail {
namespace {

using scene_file::Outline;

/// The root comes first in an outline, and has no row.
std::size_t row_at(Outline::Index index) { return index - 1; }

/// Throws an Outline::Fault.
void outline_rows(const ImportedTable& table, const RowLabels& labels, Outline& outline,
                  SubtreeBuilder& builder) {
    outline.add();
    for (const RowLabels::Row& row : labels.rows()) {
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
    std::function<std::string_view(std::string_view)> respelled;
    RowReader reader{table, under, options, [&](std::string_view reference) {
                         return nodes[outline.resolve(respelled(reference))];
                     }};
    RowLabels labels{table, reader.labels()};
    respelled = [&](std::string_view reference) { return labels.respelled(reference); };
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

void refuse_decoded_size(const std::string& file_name, const Limits& limits) {
    throw Error(file_name + ": decoded, it would take " + limits.exceeded(&Limits::decoded_bytes, "bytes"));
}

std::vector<Node> import_table(const ImportedTable& table, Node under, const LoadOptions& options) {
    check_table_size(table.file_name, table.rows, table.columns.size(), options.limits);
    const ImportedTable renamed = with_usable_names(table, options);
    return SubtreeBuilder::build(
        under, [&](SubtreeBuilder& builder) { build_rows(renamed, under, builder, options); });
}

}  // namespace bough::detail
