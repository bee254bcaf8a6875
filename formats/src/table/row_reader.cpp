#include "row_reader.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/systems/builtins.hpp>

#include "../scene/declarations.hpp"
#include "../scene/node_filling.hpp"

namespace bough::detail {
namespace {

Registry registry_for(const ImportedTable& table, Node under, const LoadOptions& options) {
    Registry registry = under.scene().registry();
    register_builtins(registry);
    if (table.declarations.empty()) return registry;
    const json::Document document{table.declarations, table.file_name + " (its types)"};
    try {
        scene_file::read_declarations(json::Value{document}, registry, under, options);
    } catch (const json::Fault& fault) {
        throw Error(fault.value.place() + ": " + fault.what());
    }
    return registry;
}

}  // namespace

RowReader::RowReader(const ImportedTable& table, Node under, const LoadOptions& options,
                     CellReader::Resolve resolve)
    : table_{table},
      under_{under},
      completes_entities_{options.complete_entities},
      registry_{registry_for(table, under, options)},
      roles_{table, registry_, under, options},
      cells_{std::move(resolve)},
      decimal_marks_{table} {}

void RowReader::read(std::size_t row, Node into) {
    row_ = row;
    for (const ColumnTree& component : roles_.components) read_component(component, into);
    if (completes_entities_) scene_file::complete_entity(into);
    for (const ColumnTree& relation : roles_.relations) read_relation(relation, into);
}

/// Runs a step that may throw an Error, and gives that a place in the table.
template <class Step>
auto RowReader::in_column(const ColumnTree& tree, Step step) const {
    try {
        return step();
    } catch (const Error& error) {
        const std::string& name = tree.column != nullptr ? tree.column->name : tree.key;
        throw Error(table_.place_of(row_) + ": column " + in_quotes(name) + ": " + error.what());
    }
}

void RowReader::finish() {
    for (const Awaited& awaited : awaited_) {
        row_ = awaited.row;
        in_column(*awaited.tree, [&] { awaited.component.require(); });
    }
    under_.scene().registry().declare_all(registry_);
}

void RowReader::read_component(const ColumnTree& component, Node into) {
    std::vector<Cell> cells;
    if (!gather_cells(component, cells)) return;
    const TypeInfo* type =
        in_column(component, [&] { return &scene_file::loadable_type(registry_, component.key); });
    if (is_transient(*type->shape)) return;
    build_component(into, *type, [&](void* value) {
        for (const Cell& cell : cells) {
            const auto check = [&](const CellNumber& number) {
                decimal_marks_.check(*cell.tree->column, cell.text, number);
            };
            in_column(*cell.tree, [&] { cells_.read_field(cell.tree->field, cell.text, value, check); });
            for (const scene_file::AwaitedComponent& awaited : cells_.take_awaited())
                awaited_.push_back({awaited, cell.tree, row_});
        }
    });
}

void RowReader::read_relation(const ColumnTree& relation, Node source) {
    const std::string text = relation.column->cell(row_).value_or("");
    if (text.empty()) return;
    in_column(relation, [&] {
        const RelationType& type = scene_file::known_relation(registry_, relation.key);
        for (const Node target : cells_.read_targets(text)) scene_file::load_link(source, type, target);
    });
}

/// Adds the cells that give a field a value. Returns whether the row has that part of a component at all.
bool RowReader::gather_cells(const ColumnTree& tree, std::vector<Cell>& cells) const {
    const Shape& shape = *tree.field.shape;
    std::optional<std::string> text = tree.column != nullptr ? tree.column->cell(row_) : std::nullopt;
    const bool is_struct = shape.kind == Shape::Kind::record;
    if (tree.parts.empty() && !is_struct) {
        const bool may_be_empty =
            is_handle(shape) || (value_type_of(tree.field) == ValueType::string && shape.enumerators.empty());
        if (!text || (text->empty() && !may_be_empty)) return false;
        cells.push_back({&tree, std::move(*text)});
        return true;
    }

    bool has_part = false;
    for (const ColumnTree& part : tree.parts) has_part = gather_cells(part, cells) || has_part;
    if (has_part && shape.kind == Shape::Kind::opaque)
        in_column(tree, [&] { throw Error(scene_file::undescribed(shape)); });

    // The column of the whole says that it is there; but a bare value, such as an int, needs its value.
    const bool is_bare = !is_struct && tree.field.name.empty();
    const bool is_marked =
        !is_bare && text && !text->empty() && in_column(tree, [&] { return CellReader::read_truth(*text); });
    return is_marked || has_part;
}

}  // namespace bough::detail
