#pragma once

#include <bough/formats/detail/table_import.hpp>

namespace bough::detail {

/// The nearest text in which each part between dots can name a type or a field: `...1` becomes `_1`, and
/// `$ spent` becomes `_$ spent`. A dot at the end, as in `No.`, is dropped.
std::string usable_name(std::string_view name);

/// Gives each column such a name, with a warning where that is a surprise.
ImportedTable with_usable_names(ImportedTable table, const LoadOptions& options);

}  // namespace bough::detail
