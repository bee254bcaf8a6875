#include <bough/arrow/arrow.hpp>

#include <bough/formats/packed_table.hpp>

#include "outcome.hpp"

#include <arrow/array/array_nested.h>
#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/writer.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/writer.h>

#include <ostream>

namespace bough {
namespace detail {
namespace {

std::shared_ptr<arrow::DataType> arrow_type(ValueType type) {
    switch (type) {
        case ValueType::boolean: return arrow::boolean();
        case ValueType::i32: return arrow::int32();
        case ValueType::i64: return arrow::int64();
        case ValueType::f32: return arrow::float32();
        case ValueType::f64: return arrow::float64();
        default: return arrow::large_utf8();
    }
}

/// It points into the column.
std::shared_ptr<arrow::Array> array_of(const PackedColumn& column, std::int64_t rows) {
    // Arrow refuses the null address of an empty vector.
    const std::shared_ptr<arrow::Buffer> values =
        column.values.empty() ? arrow::Buffer::FromString("") : arrow::Buffer::Wrap(column.values);
    arrow::BufferVector buffers{arrow::Buffer::Wrap(column.validity), arrow::Buffer::Wrap(column.offsets),
                                values};
    if (column.offsets.empty()) buffers = {buffers[0], values};
    return arrow::MakeArray(arrow::ArrayData::Make(arrow_type(column.type), rows, std::move(buffers),
                                                   static_cast<std::int64_t>(column.null_count)));
}

struct NamedArrays {
    std::vector<std::string> names;
    arrow::ArrayVector arrays;
};

/// `a.x` and `a.y` become a struct `a`, unless there is a plain column `a` too.
NamedArrays gathered(const NamedArrays& flat, std::int64_t rows) {
    NamedArrays result;
    for (std::size_t i = 0; i < flat.names.size(); ++i) {
        const std::string head = flat.names[i].substr(0, flat.names[i].find('.'));
        if (std::ranges::count(flat.names, head) > 0) {
            result.names.push_back(flat.names[i]);
            result.arrays.push_back(flat.arrays[i]);
        }
        if (std::ranges::count(flat.names, head) > 0 || std::ranges::count(result.names, head) > 0) continue;

        NamedArrays inner;
        for (std::size_t k = i; k < flat.names.size(); ++k) {
            if (!flat.names[k].starts_with(head + '.')) continue;
            inner.names.push_back(flat.names[k].substr(head.size() + 1));
            inner.arrays.push_back(flat.arrays[k]);
        }
        inner = gathered(inner, rows);
        arrow::TypedBufferBuilder<bool> present;
        for (std::int64_t row = 0; row < rows; ++row)
            require_ok(present.Append(
                std::ranges::any_of(inner.arrays, [&](const auto& array) { return array->IsValid(row); })));
        result.names.push_back(head);
        result.arrays.push_back(
            require_ok(arrow::StructArray::Make(inner.arrays, inner.names, require_ok(present.Finish()))));
    }
    return result;
}

std::shared_ptr<arrow::Table> to_arrow(const PackedTable& table) {
    const auto rows = static_cast<std::int64_t>(table.rows);
    NamedArrays columns;
    for (const PackedColumn& column : table.columns) {
        columns.names.push_back(column.name);
        columns.arrays.push_back(array_of(column, rows));
    }
    columns = gathered(columns, rows);
    arrow::FieldVector fields;
    for (std::size_t i = 0; i < columns.names.size(); ++i)
        fields.push_back(arrow::field(columns.names[i], columns.arrays[i]->type()));
    const auto metadata =
        table.types.empty() ? nullptr : arrow::key_value_metadata({PackedTable::types_key}, {table.types});
    return arrow::Table::Make(arrow::schema(fields, metadata), columns.arrays, rows);
}

void write_arrow_table(const arrow::Table& table, ArrowFormat format, std::ostream& output) {
    constexpr std::int64_t rows_in_a_group = 1 << 20;
    const auto sink = require_ok(arrow::io::BufferOutputStream::Create());
    if (format == ArrowFormat::parquet) {
        require_ok(parquet::arrow::WriteTable(
            table, arrow::default_memory_pool(), sink, rows_in_a_group, parquet::default_writer_properties(),
            parquet::ArrowWriterProperties::Builder{}.store_schema()->build()));
    } else {
        const auto writer = require_ok(arrow::ipc::MakeFileWriter(sink, table.schema()));
        require_ok(writer->WriteTable(table));
        require_ok(writer->Close());
    }
    const std::shared_ptr<arrow::Buffer> bytes = require_ok(sink->Finish());
    if (!output.write(bytes->data_as<char>(), bytes->size()))
        throw Error("cannot write the table: the stream has failed");
}

}  // namespace
}  // namespace detail

void write_arrow(const Table& table, ArrowFormat format, std::ostream& output) {
    detail::write_arrow_table(*detail::to_arrow(pack_table(table)), format, output);
}

void write_arrow(Node node, ArrowFormat format, std::ostream& output, const SaveOptions& options) {
    detail::write_arrow_table(*detail::to_arrow(pack_table(node, options)), format, output);
}

}  // namespace bough
