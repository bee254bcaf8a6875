#include <bough/formats/tables.hpp>

#include <bough/formats/detail/reporting.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../scene/contents_writer.hpp"
#include "../scene/declarations.hpp"
#include "../scene/unrecognized_parts.hpp"
#include "cell_reader.hpp"
#include "column_packer.hpp"

#include <map>

namespace bough {
namespace detail {
namespace {

/// A node is given by its ID, and an integer that an i64 may not hold by its digits.
ValueType cell_type(const FieldPath& field) {
    const ValueType type = value_type_of(field).value_or(ValueType::string);
    return type == ValueType::node || field.type_name() == "u64" ? ValueType::string : type;
}

class SceneTable {
public:
    SceneTable(Node top, const SaveOptions& options) : top_{top}, contents_{top} {
        std::map<std::string, const TypeInfo*> types;
        bool any_labelled = false;
        bool any_unrecognized = false;
        const std::vector<Node> nodes = list_nodes();
        for (const TypeInfo* type : SceneView{top}.types_in_use()) {
            if (is_transient(*type->shape)) continue;
            AnyRef found;
            for (const Node node : nodes) {
                const AnyRef component = find_component(node, *type);
                if (!component) continue;
                found = component;
                any_labelled = any_labelled || component.has_id();
            }
            if (!found || scene_file::needs_whole_scene(found)) continue;
            if (scene_file::is_unrecognized(found)) {
                any_unrecognized = true;
                continue;
            }
            top.scene().registry().find_type(found.type());  // Throws if two have it.
            types.emplace(found.type(), type);
        }
        for (const auto& [name, type] : types) add_columns(name, *type, nodes, options);
        for (const std::string& relation : contents_.relations()) add_column(relation, ValueType::string);
        contents_.fields().is_left_out = [this](const AnyRef& target) {
            const auto is_its = [&](const auto& field) { return field.first->key == target.type_info().key; };
            return !target.node().parent() || std::ranges::none_of(fields_, is_its);
        };

        if (any_unrecognized)
            warn(options, "a table has no place for what a lenient load did not know, so that is left out");
        if (any_labelled)
            warn(options, "a table has no place for components' own names and IDs, so they are left out");
        if (!top.parent() && (!top.name().empty() || contents_.has_contents(top)))
            warn(options, "a table has no row for the root, so what that holds is left out");
    }

    std::vector<TableColumn> columns{
        {"id", ValueType::string}, {"name", ValueType::string}, {"parent", ValueType::string}};

    void for_each_row(const Table::RowReader& reader) {
        std::vector<Value> row;
        scene_file::for_each_saved_node(top_, [&](Node node) {
            row = {node.id(), node.name(), parent_cell(node)};
            for (const auto& [type, field] : fields_) {
                const AnyRef component = find_component(node, *type);
                row.push_back(component ? cell(field, component) : Value{});
            }
            for (const std::string& relation : contents_.relations())
                row.push_back(targets_cell(node, relation));
            reader(row);
        });
    }

    /// The same cells, a column at a time.
    PackedTable pack() {
        const std::vector<Node> nodes = list_nodes();
        PackedTable packed{.rows = nodes.size(), .types = declarations_of(top_)};
        const auto pack_column = [&](const auto& cell_at) {
            ColumnPacker packer{columns[packed.columns.size()], nodes.size()};
            for (std::size_t row = 0; row < nodes.size(); ++row) packer.append(cell_at(row));
            packed.columns.push_back(packer.take());
        };
        pack_column([&](std::size_t row) { return Value{nodes[row].id()}; });
        pack_column([&](std::size_t row) { return Value{nodes[row].name()}; });
        pack_column([&](std::size_t row) { return parent_cell(nodes[row]); });

        const TypeInfo* located = nullptr;
        std::vector<void*> components;
        for (const auto& column : fields_) {
            const TypeInfo* type = column.first.get();
            const FieldPath& field = column.second;
            if (std::exchange(located, type) != type) components = locate_components(nodes, *type);
            const bool is_direct = value_type_of(field) == cell_type(field);
            pack_column([&](std::size_t row) {
                if (components[row] == nullptr) return Value{};
                return is_direct ? value_of(field, components[row])
                                 : cell(field, find_component(nodes[row], *type));
            });
        }
        for (const std::string& relation : contents_.relations())
            pack_column([&](std::size_t row) { return targets_cell(nodes[row], relation); });
        return packed;
    }

private:
    std::vector<Node> list_nodes() const {
        std::vector<Node> nodes;
        scene_file::for_each_saved_node(top_, [&](Node node) { nodes.push_back(node); });
        return nodes;
    }

    /// Null where a node has none.
    std::vector<void*> locate_components(const std::vector<Node>& nodes, const TypeInfo& type) const {
        const SceneView scene{top_};
        const AnyColumnView column = scene.any_column(type);
        std::vector<void*> components;
        components.reserve(nodes.size());
        for (const Node node : nodes) {
            const Row row = scene.row(slot_of(node));
            components.push_back(column.contains(row) ? column.data(row) : nullptr);
        }
        return components;
    }

    Value parent_cell(Node node) const {
        return node != top_ && node.parent().parent() ? Value{node.parent().id()} : Value{};
    }

    Value targets_cell(Node node, const std::string& relation) {
        const std::vector<std::string> targets = contents_.references_to_targets(node, relation);
        return targets.empty() ? Value{} : list_cell(targets);
    }

    void add_column(const std::string& name, ValueType type) {
        const auto clashes = [&](const TableColumn& other) {
            const bool is_label = &other - columns.data() < 3;  // The reader tells only plain `a` from `A`.
            return other.name == name ||
                   (lower_case(other.name) == lower_case(name) && (is_label || name.find('.') != name.npos));
        };
        if (std::ranges::any_of(columns, clashes))
            throw Error("cannot make a table: two columns would be called " + in_quotes(name) +
                        ", letter case aside");
        columns.push_back({name, type});
    }

    void add_columns(const std::string& name, const TypeInfo& type, const std::vector<Node>& nodes,
                     const SaveOptions& options) {
        const FieldPath whole = FieldPath::find(*type.shape, "");
        const std::vector<FieldPath> leaves = whole.leaves();
        if (leaves.empty()) {
            add_column(name, ValueType::boolean);
            fields_.emplace_back(type.share(), whole);
        }
        for (const FieldPath& leaf : leaves) {
            const std::string full_name = leaf.name.empty() ? name : name + '.' + leaf.name;
            if (!fits_a_cell(*leaf.shape)) {
                const auto has_some = [&](Node node) {
                    const AnyRef component = find_component(node, type);
                    return component && (leaf.shape->kind != Shape::Kind::shared ||
                                         leaf.shape->size(leaf.locate(component.data())) > 0);
                };
                if (leaves.size() == 1 || std::ranges::any_of(nodes, has_some))
                    warn(options, "a table cannot hold " + printable(full_name) + ", so that is left out");
                continue;
            }
            const bool stands_alone = leaves.size() == 1 && leaf.name == "value" &&
                                      lower_case(name) != "id" && lower_case(name) != "name" &&
                                      lower_case(name) != "parent";
            add_column(stands_alone ? name : full_name, cell_type(leaf));
            fields_.emplace_back(type.share(), leaf);
        }
    }

    Value cell(const FieldPath& field, const AnyRef& handle) {
        void* component = handle.data();
        if (field.shape->kind == Shape::Kind::record) return true;
        const std::optional<ValueType> type = value_type_of(field);
        if (type == cell_type(field)) return value_of(field, component);
        if (field.shape->kind == Shape::Kind::integer)
            return integer_text(*field.shape, field.locate(component));

        json::Writer json;
        try {
            contents_.fields().write(json, *field.shape, field.locate(component));
        } catch (const scene_file::FieldWriter::Unwritable& failure) {
            throw Error("cannot save " + handle.type() + '.' + field.name + failure.path + " of " +
                        in_quotes(to_string(handle.node())) + ": " + failure.cause);
        }
        if (type != ValueType::node) return json.take();
        const Node target = field.shape->kind == Shape::Kind::ref
                                ? contents_.fields().node_for_ref(*field.shape, field.locate(component))
                                : *static_cast<const Node*>(field.locate(component));
        if (!target) return std::string{};
        return target.parent() ? target.id() : "/";
    }

    Node top_;
    scene_file::ContentsWriter contents_;
    std::vector<std::pair<std::shared_ptr<const TypeInfo>, FieldPath>> fields_;
};

}  // namespace

std::string declarations_of(Node node) {
    if (!scene_file::has_declarations(node.scene().registry())) return "";
    json::Writer json;
    scene_file::write_declarations(json, node.scene().registry());
    std::string one_line = json.take();
    std::erase(one_line, '\n');
    return one_line;
}

std::string list_cell(const std::vector<std::string>& texts) {
    json::Writer json;
    json.values(texts);
    return json.take();
}

}  // namespace detail

Table table_of(Node top, const SaveOptions& options) {
    const auto table = std::make_shared<detail::SceneTable>(top, options);
    return {table->columns, [table](const Table::RowReader& reader) { table->for_each_row(reader); }};
}

PackedTable pack_table(Node top, const SaveOptions& options) {
    return detail::SceneTable{top, options}.pack();
}

void write_csv(Node node, std::ostream& output, const SaveOptions& options) {
    write_csv(table_of(node, options), output);
    if (!detail::declarations_of(node).empty())
        detail::warn(options,
                     "CSV does not say what type a column has, so run-time types and relations will be "
                     "guessed when it is read");
}

}  // namespace bough
