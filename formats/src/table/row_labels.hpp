#pragma once

#include "column_roles.hpp"

#include <optional>
#include <unordered_map>
#include <unordered_set>

namespace bough::detail {

/// The cells of the columns `id`, `name` and `parent`, and which row a cell means that a tool has made a
/// float of.
class RowLabels {
public:
    /// A text is empty where the row has none.
    struct Row {
        std::string id;
        std::string name;
        std::string parent;
    };

    /// Throws an Error that names the row.
    RowLabels(const ImportedTable& table, const std::vector<ColumnTree>& labels);

    const std::vector<Row>& rows() const { return rows_; }
    /// The ID or name that `1.0` or `1e+05` stands for; any other reference as it is. Throws an Error if
    /// several rows fit.
    std::string_view respelled(std::string_view reference);

private:
    /// The IDs, or the names.
    struct Index {
        std::unordered_set<std::string_view> texts;
        std::unordered_multimap<double, std::string_view> numbers;

        void add(std::string_view label);
        std::optional<std::string_view> equal_in_value(std::string_view reference) const;
    };

    void index_rows();
    void mend_parents(const ImportedTable& table);

    std::vector<Row> rows_;
    bool is_indexed_ = false;
    Index ids_;
    Index names_;
};

}  // namespace bough::detail
