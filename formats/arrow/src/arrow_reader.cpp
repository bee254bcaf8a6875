#include <bough/arrow/arrow.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/formats/packed_table.hpp>
#include <bough/framework/reflection/value_text.hpp>

#include "outcome.hpp"

#include <arrow/array.h>
#include <arrow/array/concatenate.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/reader.h>
#include <arrow/memory_pool.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>

namespace bough {
namespace detail {
namespace {

using Type = arrow::Type;
using ArrayPointer = std::shared_ptr<arrow::Array>;

/// The table may point into the bytes.
std::shared_ptr<arrow::Table> decode_table(std::string_view bytes, arrow::MemoryPool* pool) {
    const bool is_parquet = bytes.starts_with("PAR1");
    const bool is_file = bytes.starts_with("ARROW1");
    const auto source = std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(bytes));
    if (is_parquet) return require_ok(require_ok(parquet::arrow::OpenFile(source, pool))->ReadTable());
    arrow::ipc::IpcReadOptions reading;
    reading.memory_pool = pool;
    if (is_file)
        return require_ok(require_ok(arrow::ipc::RecordBatchFileReader::Open(source, reading))->ToTable());
    return require_ok(require_ok(arrow::ipc::RecordBatchStreamReader::Open(source, reading))->ToTable());
}

bool is_arrow_text(const arrow::DataType& type) {
    return arrow::is_string(type.id()) || type.id() == Type::STRING_VIEW;
}

/// The field type that holds its values; `string` for dates, decimals and the like; empty if none does.
std::string field_type_of(const arrow::DataType& type) {
    switch (type.id()) {
        case Type::BOOL: return "bool";
        case Type::FLOAT: return "f32";
        case Type::DOUBLE: return "f64";
        case Type::INT64:
        case Type::UINT32:
        case Type::UINT64: return "i64";
        case Type::DICTIONARY:
            return field_type_of(*static_cast<const arrow::DictionaryType&>(type).value_type());
        case Type::LIST:
        case Type::LARGE_LIST: return is_arrow_text(*type.field(0)->type()) ? "relation" : "";
        default: break;
    }
    if (arrow::is_integer(type.id())) return "i32";
    const bool has_text = is_arrow_text(type) || arrow::is_temporal(type.id()) ||
                          arrow::is_decimal(type.id()) || type.id() == Type::NA;
    return has_text ? "string" : "";
}

std::optional<std::string> text_of_scalar(const arrow::Scalar& scalar) {
    if (!scalar.is_valid) return std::nullopt;
    switch (scalar.type->id()) {
        case Type::FLOAT: return number_text(static_cast<const arrow::FloatScalar&>(scalar).value);
        case Type::DOUBLE: return number_text(static_cast<const arrow::DoubleScalar&>(scalar).value);
        case Type::DICTIONARY:
            return text_of_scalar(
                *require_ok(static_cast<const arrow::DictionaryScalar&>(scalar).GetEncodedValue()));

        case Type::LIST:
        case Type::LARGE_LIST: break;
        default:
            return is_arrow_text(*scalar.type)
                       ? std::string{static_cast<const arrow::BaseBinaryScalar&>(scalar).view()}
                       : scalar.ToString();
    }
    const arrow::Array& items = *static_cast<const arrow::BaseListScalar&>(scalar).value;
    std::vector<std::string> texts;
    for (std::int64_t i = 0; i < items.length(); ++i) {
        if (const auto text = text_of_scalar(*require_ok(items.GetScalar(i)))) texts.push_back(*text);
    }
    return list_cell(texts);
}

std::optional<std::string> text_at_row(const arrow::Array& array, std::int64_t row) {
    if (array.IsNull(row)) return std::nullopt;
    if (array.type_id() == Type::STRUCT) return "true";
    return text_of_scalar(*require_ok(array.GetScalar(row)));
}

void add_arrow_columns(const std::string& name, const ArrayPointer& array, ImportedTable& table,
                       const LoadOptions& options) {
    const bool is_struct = array->type_id() == Type::STRUCT;
    const std::string type = is_struct ? "flag" : field_type_of(*array->type());
    if (!type.empty()) {
        table.columns.push_back({name, type, [array](std::size_t row) {
                                     return text_at_row(*array, static_cast<std::int64_t>(row));
                                 }});
        const arrow::ArrayVector parts =
            is_struct ? require_ok(static_cast<const arrow::StructArray&>(*array).Flatten())
                      : arrow::ArrayVector{};
        for (int i = 0; i < std::ssize(parts); ++i)
            add_arrow_columns(name + '.' + array->type()->field(i)->name(), parts[i], table, options);
    } else {
        warn(options, table.file_name + ": the column " + in_quotes(name) +
                          " is left out: no field can hold a " + printable(array->type()->ToString()));
    }
}

}  // namespace
}  // namespace detail

std::vector<Node> load_arrow(const std::filesystem::path& file, Node under, const LoadOptions& options) {
    using namespace detail;
    options.limits.check();
    arrow::CappedMemoryPool pool{arrow::system_memory_pool(),
                                 static_cast<std::int64_t>(options.limits.decoded_bytes)};
    ImportedTable table{printable(text_of(file))};
    table.place_of = [&](std::size_t row) { return table.file_name + ": row " + std::to_string(row + 1); };
    const std::string bytes = read_file(file, options.limits);
    try {
        const std::shared_ptr<arrow::Table> decoded = decode_table(bytes, &pool);
        require_ok(decoded->ValidateFull());
        table.rows = static_cast<std::size_t>(decoded->num_rows());
        for (int i = 0; i < decoded->num_columns(); ++i) {
            const arrow::ChunkedArray& chunks = *decoded->column(i);
            const ArrayPointer whole =
                require_ok(chunks.num_chunks() == 0 ? arrow::MakeEmptyArray(chunks.type())
                                                    : arrow::Concatenate(chunks.chunks()));
            add_arrow_columns(decoded->field(i)->name(), whole, table, options);
        }
        if (const auto& metadata = decoded->schema()->metadata();
            metadata && metadata->Contains(PackedTable::types_key))
            table.declarations = require_ok(metadata->Get(PackedTable::types_key));
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        if (std::string_view{error.what()}.find("cap exceeded") != std::string_view::npos)
            throw Error(table.file_name + ": decoded, it would take " +
                        options.limits.exceeded(&Limits::decoded_bytes, "bytes"));
        throw Error(table.file_name + ": this is no readable Arrow or Parquet file: " + error.what());
    }
    return import_table(table, under, options);
}

}  // namespace bough
