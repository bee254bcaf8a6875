// Queries, and tables for DataFrames.
#include <bough/query/query.hpp>

#include "bindings.hpp"
#include "tables/arrow_stream.hpp"
#include "tables/cells.hpp"

namespace bough::python {
namespace {

struct TableHandle {
    std::shared_ptr<const PackedTable> table;
};

struct QueryHandle {
    std::shared_ptr<SceneHost> host;
    Query query;
};

struct QueryRows {
    std::shared_ptr<SceneHost> host;
    std::vector<TableColumn> columns;
    std::vector<Value> cells{};
    std::size_t size = 0;

    std::span<const Value> row(std::size_t index) const {
        return std::span{cells}.subspan(index * columns.size(), columns.size());
    }
};

std::vector<std::string> names_of(const auto& columns) {
    std::vector<std::string> names;
    for (const TableColumn& column : columns) names.push_back(column.name);
    return names;
}

QueryRows run_query(const QueryHandle& handle, const NodeObject* from) {
    const Use use{*handle.host, Use::Of::components};
    QueryRows rows{handle.host, handle.query.columns()};
    const auto keep = [&](const Match& match) {
        rows.cells.insert(rows.cells.end(), match.values().begin(), match.values().end());
        ++rows.size;
    };
    from != nullptr ? handle.query.each_visited(from->node, keep) : handle.query.each(keep);
    return rows;
}

AnyList python_row(const QueryRows& rows, std::size_t index) {
    if (index >= rows.size) throw nb::index_error();
    AnyList cells;
    for (const Value& cell : rows.row(index)) cells.append(python_cell(cell, *rows.host));
    return cells;
}

TableHandle pack_rows(const QueryRows& rows) {
    const Use use{*rows.host};
    const auto for_each_row = [&](const Table::RowReader& reader) {
        for (std::size_t index = 0; index < rows.size; ++index) reader(rows.row(index));
    };
    return {std::make_shared<PackedTable>(pack_table(Table{rows.columns, for_each_row}))};
}

}  // namespace

void bind_tables(nb::module_& module) {
    nb::class_<TableHandle>(module, "Table")
        .def("columns", [](const TableHandle& self) { return names_of(self.table->columns); })
        .def("size", [](const TableHandle& self) { return self.table->rows; })
        .def("stream", [](const TableHandle& self) { return make_stream_capsule(self.table); });
    module.def("pack_table", [](Subtree top) {
        std::vector<std::string> warnings;
        const SaveOptions options{[&](const std::string& message) { warnings.push_back(message); }};
        TableHandle table{std::make_shared<PackedTable>(pack_table(top.top, options))};
        return std::pair{std::move(table), std::move(warnings)};
    });
    module.attr("types_key") = PackedTable::types_key;

    nb::class_<QueryRows>(module, "Rows")
        .def("columns", [](const QueryRows& self) { return names_of(self.columns); })
        .def("size", [](const QueryRows& self) { return self.size; })
        .def("row", python_row)
        .def("pack", pack_rows);

    nb::class_<QueryHandle>(module, "Query")
        .def("__init__",
             [](QueryHandle* self, Node root, std::string_view text) {
                 ::new (self) QueryHandle{SceneHost::of(root).shared_from_this(), {root.scene(), text}};
                 self->query.set_checkpoint(check_signals);
             })
        .def(
            "bind",
            [](QueryHandle& self, std::string_view name, nb::handle value) {
                Value cell = cell_from(value);
                const Use use{*self.host};
                self.query.bind(name, std::move(cell));
            },
            "name"_a, "value"_a.none())
        .def("run", run_query, "below"_a.none())
        .def("count",
             [](const QueryHandle& self) {
                 const Use use{*self.host, Use::Of::components};
                 return self.query.count();
             })
        .def("explain", [](const QueryHandle& self) {
            const Use use{*self.host, Use::Of::components};
            return self.query.explain();
        });
}

}  // namespace bough::python
