#include <bough/arrow/arrow.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/formats/packed_table.hpp>

#include "arrow_columns.hpp"
#include "outcome.hpp"

#include <arrow/array.h>
#include <arrow/array/concatenate.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/reader.h>
#include <arrow/memory_pool.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>

namespace bough {
namespace detail {
namespace {

std::shared_ptr<arrow::Table> decode_parquet(const std::shared_ptr<arrow::io::BufferReader>& source,
                                             arrow::MemoryPool* pool) {
    parquet::arrow::FileReaderBuilder builder;
    require_ok(
        builder.Open(source, parquet::ReaderProperties{pool}));  // Pages are unpacked into that pool too.
    return require_ok(require_ok(builder.memory_pool(pool)->Build())->ReadTable());
}

/// The table may point into the bytes.
std::shared_ptr<arrow::Table> decode_table(std::string_view bytes, arrow::MemoryPool* pool) {
    const bool is_parquet = bytes.starts_with("PAR1");
    const bool is_file = bytes.starts_with("ARROW1");
    const auto source = std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(bytes));
    if (is_parquet) return decode_parquet(source, pool);
    arrow::ipc::IpcReadOptions reading;
    reading.memory_pool = pool;
    if (is_file)
        return require_ok(require_ok(arrow::ipc::RecordBatchFileReader::Open(source, reading))->ToTable());
    return require_ok(require_ok(arrow::ipc::RecordBatchStreamReader::Open(source, reading))->ToTable());
}

std::shared_ptr<arrow::Array> in_one_piece(const arrow::ChunkedArray& chunks, arrow::MemoryPool* pool) {
    if (chunks.num_chunks() == 1) return chunks.chunk(0);
    return require_ok(chunks.num_chunks() == 0 ? arrow::MakeEmptyArray(chunks.type())
                                               : arrow::Concatenate(chunks.chunks(), pool));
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
    double text_bytes = 0;
    try {
        const std::shared_ptr<arrow::Table> decoded = decode_table(bytes, &pool);
        require_ok(decoded->ValidateFull());
        table.rows = static_cast<std::size_t>(decoded->num_rows());
        for (int i = 0; i < decoded->num_columns(); ++i) {
            const std::shared_ptr<arrow::Array> whole = in_one_piece(*decoded->column(i), &pool);
            if (table.rows <= options.limits.nodes) text_bytes += text_bytes_of(*whole);
            add_arrow_columns(decoded->field(i)->name(), *decoded->field(i), whole, table, options);
        }
        if (const auto& metadata = decoded->schema()->metadata();
            metadata && metadata->Contains(PackedTable::types_key))
            table.declarations = require_ok(metadata->Get(PackedTable::types_key));
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        if (std::string_view{error.what()}.find("cap exceeded") != std::string_view::npos)
            refuse_decoded_size(table.file_name, options.limits);
        throw Error(table.file_name + ": this is no readable Arrow or Parquet file: " + error.what());
    }
    if (text_bytes > static_cast<double>(options.limits.decoded_bytes))
        refuse_decoded_size(table.file_name, options.limits);
    return import_table(table, under, options);
}

}  // namespace bough
