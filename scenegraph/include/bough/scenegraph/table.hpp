#pragma once

#include <bough/scenegraph/node.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace bough {

/// One cell of a table. `std::monostate` is null.
using Value = std::variant<std::monostate, bool, std::int64_t, float, double, std::string, Node>;

enum class ValueType : std::uint8_t {
    boolean,
    i32,  ///< Held as an int64_t.
    i64,
    f32,
    f64,
    string,
    node,
};

struct TableColumn {
    std::string name;  ///< A `.` separates a field from what holds it.
    ValueType type;
};

/// Rows that are made as they are read, so a table takes no memory of its own.
struct Table {
    using RowReader = std::function<void(std::span<const Value> row)>;

    std::vector<TableColumn> columns;
    std::function<void(const RowReader& reader)> for_each_row;
};

/// A number in the fewest digits that keep every bit, a node as its path (its ID, if over 1,024 deep),
/// and null as nothing.
std::string to_text(const Value& value);

}  // namespace bough
