// A table in memory, laid out as Apache Arrow lays out its arrays.
#pragma once

#include <bough/formats/save.hpp>
#include <bough/scenegraph/table.hpp>

#include <cstddef>

namespace bough {

/// Truth values are bits, and a node is text, as `to_text` gives it.
struct PackedColumn : TableColumn {
    std::vector<std::uint8_t> validity{};  ///< A bit for each row, lowest first: 0 for null.
    std::vector<std::uint8_t> values{};
    std::vector<std::int64_t> offsets{};  ///< Of text: where each row's starts, and where the last ends.
    std::size_t null_count = 0;
};

struct PackedTable {
    /// Arrow's schema has `types` in its metadata, under this key.
    static constexpr const char* types_key = "bough.types";

    std::size_t rows = 0;
    std::vector<PackedColumn> columns{};
    std::string types{};  ///< The run-time types and relations, as a scene file declares them; or empty.
};

/// Throws if a cell is not of its column's type.
PackedTable pack_table(const Table& table);

/// The table of `table_of`, several times sooner.
PackedTable pack_table(Node top, const SaveOptions& options = {});

}  // namespace bough
