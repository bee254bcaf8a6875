#pragma once

#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/registry.hpp>

namespace bough::detail {

/// A component, or a part of one, and the columns that fill it.
struct ColumnTree {
    std::string key;
    const ImportedColumn* column = nullptr;
    FieldPath field{};
    std::vector<ColumnTree> parts{};
};

/// What each column of a table stands for. Letter case is ignored where that finds a known name.
struct ColumnRoles {
    std::vector<ColumnTree> labels;  ///< `id`, `name` and `parent`.
    std::vector<ColumnTree> components;
    std::vector<ColumnTree> relations;

    /// Declares in the registry the types that the table needs, for the scene of `under`.
    ColumnRoles(const ImportedTable& table, Registry& registry, Node under, const LoadOptions& options);
};

}  // namespace bough::detail
