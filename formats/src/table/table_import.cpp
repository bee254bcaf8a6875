// Spells a table out as a scene file, a row a line, so that one reader settles all references and fields.
#include <bough/formats/detail/table_import.hpp>

#include <bough/formats/detail/json_string.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/systems/builtins.hpp>

#include "../scene/contents_reader.hpp"
#include "../scene/declarations.hpp"
#include "../scene/scene_reader.hpp"
#include "cell_text.hpp"
#include "column_roles.hpp"
#include "table_contents.hpp"

#include <charconv>
#include <map>

namespace bough::detail {
namespace {

std::string json_of_text(std::string_view text) {
    std::string json;
    append_json_string(json, text);
    return json;
}

void add_json_member(std::string& members, std::string_view key, const std::string& json) {
    if (json.empty()) return;
    append_json_string(members += members.empty() ? "" : ", ", key);
    (members += ": ") += json;
}

/// Each function returns nothing where the row has nothing.
class RowSpeller {
public:
    RowSpeller(const ImportedTable& table, const ColumnRoles& roles) : table_{table}, roles_{roles} {
        for (const ColumnTree& label : roles.labels) {
            for (std::size_t row = 0; row < table.rows && label.key != "parent"; ++row)
                ids_have_points_ = ids_have_points_ || label.column->cell(row).value_or("").ends_with(".0");
        }
    }

    std::string node_json(std::size_t row) {
        row_ = row;
        std::string node;
        std::string components;
        std::string relations;
        for (const ColumnTree& label : roles_.labels) add_json_member(node, label.key, text_json(label));
        for (const ColumnTree& component : roles_.components)
            add_json_member(components, component.key, part_json(component));
        for (const ColumnTree& relation : roles_.relations) {
            const std::string cell = relation.column->cell(row).value_or("");
            add_json_member(relations, relation.key,
                            cell.starts_with('[') ? checked_json(relation, cell) : text_json(relation));
        }
        add_json_member(node, "components", '{' + components + '}');
        add_json_member(node, "relations", '{' + relations + '}');
        return '{' + node + '}';
    }

private:
    [[noreturn]] void refuse(const ColumnTree& tree, const std::string& cause) const {
        throw Error(table_.place_of(row_) + ": column " + in_quotes(tree.column->name) + ": " + cause);
    }

    std::string text_json(const ColumnTree& tree) const {
        std::string cell = tree.column->cell(row_).value_or("");
        // pandas writes a column of whole numbers that has gaps as 1.0, 2.0, ...
        if (tree.key == "parent" && !ids_have_points_ && cell.ends_with(".0") &&
            cell.find_first_not_of("0123456789") == cell.size() - 2)
            cell.resize(cell.size() - 2);
        return cell.empty() ? "" : json_of_text(cell);
    }

    std::string part_json(const ColumnTree& tree) {
        const std::optional<std::string> cell =
            tree.column != nullptr ? tree.column->cell(row_) : std::nullopt;
        const bool is_struct = tree.field.shape->kind == Shape::Kind::record;
        if (tree.parts.empty() && !is_struct) return cell ? field_json(tree, *cell) : "";
        if (!is_struct && tree.field.name.empty())
            return part_json(tree.parts[0]);  // A bare value, such as an int.

        std::string members;
        for (const ColumnTree& part : tree.parts) add_json_member(members, part.key, part_json(part));
        const bool is_marked = cell && !cell->empty() && truth_json(tree, *cell) == "true";
        return is_marked || !members.empty() ? '{' + members + '}' : "";
    }

    std::string field_json(const ColumnTree& tree, const std::string& cell) {
        const Shape& shape = *tree.field.shape;
        if (shape.kind == Shape::Kind::string) return json_of_text(cell);
        if (cell.empty()) return shape.kind == Shape::Kind::node ? "null" : "";
        if (shape.kind == Shape::Kind::node || (!shape.enumerators.empty() && !number_in(cell)))
            return json_of_text(cell);
        if (shape.kind == Shape::Kind::boolean) return truth_json(tree, cell);
        const bool is_number = tree.field.lane >= 0 || shape.kind == Shape::Kind::integer ||
                               shape.kind == Shape::Kind::f32 || shape.kind == Shape::Kind::f64;
        return is_number ? number_json(tree, cell) : checked_json(tree, cell);
    }

    std::string truth_json(const ColumnTree& tree, const std::string& cell) const {
        const std::optional<bool> truth = cell == "1" || cell == "0" ? cell == "1" : truth_in(cell);
        if (!truth) refuse(tree, "expected true or false, found " + in_quotes(cell));
        return *truth ? "true" : "false";
    }

    std::string number_json(const ColumnTree& tree, const std::string& cell) {
        const std::optional<CellNumber> number = number_in(cell);
        if (!number)
            refuse(tree,
                   "expected a number, without units or separators of thousands, found " + in_quotes(cell));
        if (number->separator == 0) return number->json;
        const char usual = separators_.try_emplace(tree.column, number->separator).first->second;
        if (number->separator != usual)
            refuse(tree, in_quotes(cell) + " has a \"" + number->separator +
                             "\" where earlier rows have a \"" + usual +
                             "\"; save numbers without separators of thousands");
        if (number->may_be_thousands && usual != table_.decimal_mark && !has_plain_decimals(*tree.column))
            refuse(tree, in_quotes(cell) + " is ambiguous: its \"" + usual +
                             "\" may be a decimal mark, or separate thousands; write a decimal one as \"" +
                             table_.decimal_mark + '"');
        return number->json;
    }

    bool has_plain_decimals(const ImportedColumn& column) {
        const auto [known, is_new] = plain_decimals_.try_emplace(&column, false);
        for (std::size_t row = 0; is_new && !known->second && row < table_.rows; ++row) {
            const std::optional<CellNumber> number = number_in(column.cell(row).value_or(""));
            known->second = number && number->separator != 0 && !number->may_be_thousands;
        }
        return known->second;
    }

    /// One JSON value on one line, so that it cannot reach beyond its place.
    std::string checked_json(const ColumnTree& tree, const std::string& cell) const {
        try {
            if (cell.find_first_of("\r\n") == cell.npos &&
                json::Value{json::Document{'[' + cell + ']', ""}}.size() == 1) {
                const json::Document alone{cell, ""};
                return cell;
            }
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the message below names the cell.
        }
        refuse(tree, "expected one line of JSON, as in a scene file, found " + in_quotes(cell));
    }

    const ImportedTable& table_;
    const ColumnRoles& roles_;
    std::size_t row_ = 0;
    bool ids_have_points_ = false;
    std::map<const ImportedColumn*, char> separators_;
    std::map<const ImportedColumn*, bool> plain_decimals_;
};

/// Turns `:line:column: cause`, of the scene file, into a place in the table.
std::string in_terms_of(const ImportedTable& table, std::string_view message) {
    std::size_t line = 0;
    std::from_chars(message.data() + 1, message.data() + message.size(), line);
    if (!message.starts_with(':') || line == 0) return std::string{message};
    return (line >= 2 && line - 2 < table.rows ? table.place_of(line - 2) : table.file_name) +
           std::string{message.substr(message.find(": "))};
}

/// One cell such as `n/a` makes text of a whole column.
void warn_of_stray_text(const ImportedTable& table, const std::vector<ColumnTree>& trees,
                        const LoadOptions& options) {
    for (const ColumnTree& tree : trees) {
        warn_of_stray_text(table, tree.parts, options);
        if (tree.column == nullptr || !tree.column->type.empty() || tree.column->quoted_as_text ||
            tree.field.shape->kind != Shape::Kind::string)
            continue;
        std::size_t numbers = 0;
        std::vector<std::size_t> others;
        for (std::size_t row = 0; row < table.rows; ++row) {
            if (const auto cell = tree.column->cell(row))
                number_in(*cell) ? void(++numbers) : others.push_back(row);
        }
        if (others.empty() || numbers < others.size()) continue;
        warn(options, table.place_of(others[0]) + ": column " + in_quotes(tree.column->name) +
                          " is read as text, since " + in_quotes(tree.column->cell(others[0]).value_or("")) +
                          " is no number");
    }
}

Registry registry_for(const ImportedTable& table, Node under) {
    Registry registry = under.scene().registry();
    register_builtins(registry);
    if (table.declarations.empty()) return registry;
    const json::Document document{table.declarations, table.file_name + " (its types)"};
    try {
        scene_file::read_declarations(json::Value{document}, registry, under,
                                      {.on_warning = [](const std::string&) {}});
    } catch (const json::Fault& fault) {
        throw Error(fault.value.place() + ": " + fault.what());
    }
    return registry;
}

std::string scene_file_of(const ImportedTable& table, Node under, const LoadOptions& options) {
    Registry registry = registry_for(table, under);
    const ColumnRoles roles{table, registry};
    warn_of_stray_text(table, roles.components, options);
    json::Writer declarations;
    scene_file::write_declarations(declarations, registry);
    std::string types = declarations.take();
    std::erase(types, '\n');

    std::string json = R"({"bough": 1, "types": )" + (types.empty() ? "{}" : types) + ", \"nodes\": [\n";
    RowSpeller speller{table, roles};
    for (std::size_t row = 0; row < table.rows; ++row) json += speller.node_json(row) + ",\n";
    return json += "]}";
}

}  // namespace

void fill_from_table(const ImportedTable& table, std::span<const Node> nodes, Node under, Graft& graft,
                     const LoadOptions& options, const std::function<Node(std::string_view)>& resolve) {
    const json::Document document{scene_file_of(table, under, options), ""};
    const json::Value file{document};
    std::size_t row = 0;
    try {
        scene_file::ContentsReader contents{
            file, under, graft, options, [&](json::Value reference) { return resolve(reference.string()); }};
        for (const json::Value node : file.at("nodes").elements()) {
            contents.read(node, nodes[row]);
            ++row;
        }
        contents.finish();
    } catch (const json::Fault& fault) {
        const std::string path = file.path_to(fault.value);
        throw Error(table.place_of(row) + ": " + path.substr(path.find('.', path.find('.') + 1) + 1) + ": " +
                    fault.what());
    }
}

void check_table_size(const std::string& file_name, std::size_t rows, std::size_t columns,
                      const Limits& limits) {
    if (rows > limits.nodes)
        throw Error(file_name + ": the table has " + over_limit(limits, &Limits::nodes, "rows"));
    if (columns > limits.columns)
        throw Error(file_name + ": the table has " + over_limit(limits, &Limits::columns, "columns"));
}

std::vector<Node> import_table(const ImportedTable& table, Node under, const LoadOptions& options) {
    check_table_size(table.file_name, table.rows, table.columns.size(), options.limits);
    std::string json = scene_file_of(table, under, options);
    try {
        return scene_file::read(json::Document{std::move(json), ""}, under, options);
    } catch (const Error& error) {
        throw Error(in_terms_of(table, error.what()));
    }
}

}  // namespace bough::detail
