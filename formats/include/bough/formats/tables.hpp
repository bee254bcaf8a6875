#pragma once

#include <bough/formats/load.hpp>
#include <bough/formats/save.hpp>
#include <bough/scenegraph/table.hpp>

namespace bough {

/// A row for each node of the subtree but the root: `id`, `name`, `parent`, a column for each field, null
/// where a node lacks the component, and a column for each relation. It reads the scene when it is read
/// itself.
Table table_of(Node top, const SaveOptions& options = {});

/// Makes a node of each row, as `load` does for CSV, but nothing is guessed of a column whose type is known.
/// `types` is that of a PackedTable, and `name` is for messages.
std::vector<Node> load_table(const Table& table, Node under, const LoadOptions& options = {},
                             const std::string& types = "", const std::string& name = "<table>");

/// Text that a spreadsheet would take for a formula gets a `'` before it, which `load` takes off again.
void write_csv(const Table& table, std::ostream& output);

/// An array with an object for each row.
void write_json(const Table& table, std::ostream& output);

/// In columns, for people to read.
void print_table(const Table& table, std::ostream& output);

}  // namespace bough
