// Arrow IPC and Parquet files. Link bough::arrow, which exists if Apache Arrow was found.
#pragma once

#include <bough/formats/load.hpp>
#include <bough/formats/tables.hpp>

namespace bough {

enum class ArrowFormat : std::uint8_t { ipc, parquet };

/// Columns whose names have dots are gathered into structs, each null where all its fields are.
void write_arrow(const Table& table, ArrowFormat format, std::ostream& output);

/// The table of `table_of`, with the scene's run-time types in its metadata.
void write_arrow(Node node, ArrowFormat format, std::ostream& output, const SaveOptions& options = {});

/// Makes a node of each row, as `load` does for CSV. The two formats are told apart by content.
std::vector<Node> load_arrow(const std::filesystem::path& file, Node under, const LoadOptions& options = {});

}  // namespace bough
