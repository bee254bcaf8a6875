#pragma once

#include "cell_reader.hpp"
#include "column_roles.hpp"
#include "decimal_marks.hpp"

namespace bough::detail {

/// Gives nodes that a builder has just made the components and relations in a table's rows.
class RowReader {
public:
    /// Works out what each column stands for. The scene is that of `under`.
    RowReader(const ImportedTable& table, Node under, const LoadOptions& options,
              CellReader::Resolve resolve);

    /// The columns `id`, `name` and `parent`, which are left to the caller.
    const std::vector<ColumnTree>& labels() const { return roles_.labels; }

    /// Throws an Error that names the row and the column.
    void read(std::size_t row, Node into);

    /// Checks that each Ref has its component, and lets the scene's registry know the table's types.
    void finish();

private:
    struct Cell {
        const ColumnTree* tree;
        std::string text;
    };

    struct Awaited {
        scene_file::AwaitedComponent component;
        const ColumnTree* tree;
        std::size_t row;
    };

    void read_component(const ColumnTree& component, Node into);
    void read_relation(const ColumnTree& relation, Node source);
    bool gather_cells(const ColumnTree& tree, std::vector<Cell>& cells) const;

    template <class Step>
    auto in_column(const ColumnTree& tree, Step step) const;

    const ImportedTable& table_;
    Node under_;
    bool completes_entities_;
    Registry registry_;  ///< The scene's, with the built-in types and the table's.
    ColumnRoles roles_;
    CellReader cells_;
    DecimalMarks decimal_marks_;
    std::size_t row_ = 0;
    std::vector<Awaited> awaited_;
};

}  // namespace bough::detail
