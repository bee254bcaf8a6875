#pragma once

#include <bough/scenegraph/table.hpp>

#include <string_view>

namespace bough {

/// One row of a query's result. Good for the one call that it was given to.
class Match {
public:
    Match(std::span<const TableColumn> columns, std::span<const Value> values)
        : columns_{columns}, values_{values} {}

    std::span<const Value> values() const { return values_; }

    /// By the column's name: a variable's, without its `$`. Throws if there is none such.
    const Value& operator[](std::string_view column) const;

    /// False for null. These two throw if the column holds something else.
    Node node(std::string_view column) const;
    double number(std::string_view column) const;  ///< NaN for null.

private:
    std::span<const TableColumn> columns_;
    std::span<const Value> values_;
};

}  // namespace bough
