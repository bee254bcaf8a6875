#pragma once

#include <bough/scenegraph/table.hpp>

#include "syntax.hpp"

#include <compare>

namespace bough::detail::query {

inline bool is_null(const Value& value) { return std::holds_alternative<std::monostate>(value); }

/// An i64 may be rounded.
std::optional<double> number_in(const Value& value);

/// `a number`, `text`, ...: types that share this can be compared.
std::string kind_name(ValueType type);

/// False if either is null.
bool satisfies(const Value& left, Comparison comparison, const Value& right);

/// For sorting: NaN comes after the numbers, and null after all. Nodes go by name, then by ID.
std::weak_ordering sort_order(const Value& left, const Value& right);

/// Rows as keys. NaN equals itself here.
struct RowHash {
    std::size_t operator()(const std::vector<Value>& row) const;
};
struct SameRow {
    bool operator()(const std::vector<Value>& left, const std::vector<Value>& right) const;
};

}  // namespace bough::detail::query
