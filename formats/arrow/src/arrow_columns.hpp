#pragma once

#include <bough/formats/detail/table_import.hpp>

#include <arrow/type_fwd.h>

namespace bough::detail {

/// Adds a column for the array, and for each part of a struct; or warns that no field can hold it.
void add_arrow_columns(const std::string& name, const arrow::Field& field,
                       std::shared_ptr<arrow::Array> array, ImportedTable& table, const LoadOptions& options);

/// How many bytes of text its rows have in all. In a dictionary or a view, many rows share the same bytes.
double text_bytes_of(const arrow::Array& array);

}  // namespace bough::detail
