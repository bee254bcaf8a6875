// What a column holds, judged by its cells where the file does not say.
#pragma once

#include <bough/formats/detail/table_import.hpp>

namespace bough::detail {

/// `bool`, `i64` or `f64` if every cell is one; else `string`.
std::string field_type_for(const ImportedColumn& column, const ImportedTable& table);

/// Like a flag's column: some cells say true, and the others nothing.
bool holds_only_truths(const ImportedColumn& column, const ImportedTable& table);

/// Like a node field's column: every filled cell is the ID of a row, or the root.
bool holds_ids(const ImportedColumn& column, const ImportedTable& table);

/// Like a relation's column: lists such as `["#3"]`, of rows that are there.
bool holds_references(const ImportedColumn& column, const ImportedTable& table);

/// For a column of either kind. It is silent if the cells can be nothing else, as `#3` can.
void warn_of_guessed_references(const ImportedColumn& column, const ImportedTable& table,
                                const LoadOptions& options);

/// Warns if a few cells such as `n/a` have made text of a column of numbers.
void warn_of_stray_text(const ImportedColumn& column, const ImportedTable& table, const LoadOptions& options);

}  // namespace bough::detail
