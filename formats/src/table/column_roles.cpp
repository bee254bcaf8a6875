#include "column_roles.hpp"

#include <bough/framework/registry.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include "../scene/declarations.hpp"
#include "type_guess.hpp"

#include <algorithm>
#include <set>

namespace bough::detail {
namespace {

/// The one that is spelled so, else one that is but for letter case; else `end`.
template <class Items, class NameOf>
auto find_loosely(Items& items, std::string_view name, NameOf name_of) {
    const auto exact = std::ranges::find(items, name, name_of);
    if (exact != items.end()) return exact;
    return std::ranges::find_if(items, [&](const auto& item) {
        const std::string& other = std::invoke(name_of, item);
        return other.size() == name.size() && lower_case(other) == lower_case(name);
    });
}

bool is_label(const std::string& name) {
    const std::string word = lower_case(name);
    return word == "id" || word == "name" || word == "parent";
}

/// Makes what is missing on the way.
ColumnTree& tree_at(ColumnTree& top, std::string_view name, bool ignores_case) {
    ColumnTree* tree = &top;
    for (std::size_t start = 0; start <= name.size();) {
        const std::string_view step = name.substr(start, name.find('.', start) - start);
        const auto known = ignores_case ? find_loosely(tree->parts, step, &ColumnTree::key)
                                        : std::ranges::find(tree->parts, step, &ColumnTree::key);
        tree =
            known != tree->parts.end() ? &*known : &tree->parts.emplace_back(ColumnTree{std::string{step}});
        start += step.size() + 1;
    }
    return *tree;
}

void insert_column(ColumnTree& top, const ImportedColumn& column) {
    constexpr std::ptrdiff_t most_dots = 32;
    if (std::ranges::count(column.name, '.') > most_dots) throw Error("its name has too many dots");
    ColumnTree* tree = &tree_at(top, column.name, true);
    if (tree->column != nullptr && !is_label(column.name))
        tree = &tree_at(top, column.name, false);  // `a` and `A`
    if (tree->column != nullptr) throw Error("the header has it twice");
    tree->column = &column;
}

/// A column `hp` stands for `hp.value`.
void move_into_value(ColumnTree& tree) {
    if (std::ranges::count(tree.parts, "value", &ColumnTree::key) > 0)
        throw Error(in_quotes(tree.column->name) + " stands for " + in_quotes(tree.column->name + ".value") +
                    ", which the header has too");
    tree.parts.insert(tree.parts.begin(), ColumnTree{"value", std::exchange(tree.column, nullptr)});
}

/// Whether the tree's column, if it has one, only says that its struct is there.
bool marks_presence(const ColumnTree& tree) { return tree.column == nullptr || tree.column->type == "flag"; }

/// Points the tree at the fields of a component. Throws if one is missing.
void attach_fields(ColumnTree& tree, const Shape& component, const std::string& path,
                   const ImportedTable& table) {
    tree.field = FieldPath::find(component, path);
    if (!tree.parts.empty() && !marks_presence(tree) && tree.field.shape->find_member("value") != nullptr &&
        !holds_only_truths(*tree.column, table))
        move_into_value(tree);
    for (ColumnTree& part : tree.parts) {
        const auto member = find_loosely(tree.field.shape->members, part.key, &Member::name);
        if (member != tree.field.shape->members.end()) part.key = member->name;
        if (has_lanes(*tree.field.shape)) part.key = lower_case(part.key);
        attach_fields(part, component, path.empty() ? part.key : path + '.' + part.key, table);
    }
    for (const ColumnTree& part : tree.parts) {
        if (std::ranges::count(tree.parts, part.key, &ColumnTree::key) > 1)
            throw Error("the header has its field " + in_quotes(part.key) + " twice");
    }
}

FieldSpec spec_of(ColumnTree& tree, const ImportedTable& table, const LoadOptions& options) {
    FieldSpec spec{tree.key, ""};
    if (!tree.parts.empty() && !marks_presence(tree)) move_into_value(tree);
    if (!marks_presence(tree)) spec.type = field_type_for(*tree.column, table);
    if (spec.type == "string" && tree.column->name.find('.') != std::string::npos &&
        holds_ids(*tree.column, table)) {
        spec.type = "node";
        warn_of_guessed_references(*tree.column, table, options);
    }
    for (ColumnTree& part : tree.parts) spec.fields.push_back(spec_of(part, table, options));

    std::string lanes;
    for (const FieldSpec& field : spec.fields)
        lanes += field.type == "f32" && field.name.size() == 1 ? field.name : "?";
    if (lanes.size() > 1 && lane_names.starts_with(lanes))
        spec = {tree.key, ("vec" + std::to_string(lanes.size())).c_str()};
    return spec;
}

/// A known type that has none of these columns, nor any much like them, is not what they mean.
bool is_meant(ColumnTree& tree, const Shape& shape, const ImportedTable& table) {
    const std::vector<FieldPath> leaves = FieldPath::find(shape, "").leaves();
    if (!tree.parts.empty()) {
        return std::ranges::any_of(tree.parts, [&](const ColumnTree& part) {
            Suggestion misspelt{part.key};
            const auto is_near = [&](const Member& member) {
                return lower_case(member.name) == lower_case(part.key) ||
                       (part.key.size() > 3 && misspelt.consider(member.name));
            };
            return std::ranges::any_of(shape.members, is_near) ||
                   (!leaves.empty() && leaves[0].name.starts_with("value") && part.key == "value");
        });
    }
    if (marks_presence(tree) && shape.kind == Shape::Kind::record) return true;
    if (leaves.size() == 1 && leaves[0].name == "value") {
        move_into_value(tree);
        return true;
    }
    return leaves.empty() &&
           (holds_only_truths(*tree.column, table) || field_type_for(*tree.column, table) == "bool");
}

struct KnownType {
    std::string name;
    const Shape* shape;
    bool is_offered;
};

/// An older table may have a type of its own by the name of one that is only offered.
bool has_every_field(const ColumnTree& tree, const Shape& shape) {
    return std::ranges::all_of(shape.members, [&](const Member& member) {
        return std::ranges::count(tree.parts, member.name, &ColumnTree::key) > 0;
    });
}

void settle_component(ColumnTree& tree, const ImportedTable& table, const KnownType* known,
                      Registry& registry, Node under, const LoadOptions& options) {
    if (known != nullptr && (!known->is_offered || has_every_field(tree, *known->shape)) &&
        is_meant(tree, *known->shape, table)) {
        tree.key = known->name;
        return attach_fields(tree, *known->shape, "", table);
    }

    if (!marks_presence(tree) && !(tree.parts.empty() && holds_only_truths(*tree.column, table)))
        move_into_value(tree);
    std::vector<FieldSpec> fields;
    for (ColumnTree& part : tree.parts) fields.push_back(spec_of(part, table, options));
    const TypeInfo& type = scene_file::declare_component(tree.key, fields, registry, under, options);
    attach_fields(tree, *type.shape, "", table);
}

bool settle_relation(ColumnTree& tree, const ImportedTable& table, Registry& registry, Node under,
                     const LoadOptions& options) {
    if (tree.column == nullptr || !tree.parts.empty()) return false;
    const std::vector<RelationType>& relations = registry.relations();
    if (const auto known = find_loosely(relations, tree.key, &RelationType::name); known != relations.end()) {
        tree.key = known->name;
        return true;
    }
    if (!holds_references(*tree.column, table)) return false;
    scene_file::declare_relation(RelationType{tree.key}, registry, under, options);
    warn_of_guessed_references(*tree.column, table, options);
    return true;
}

void warn_of_text_columns(const std::vector<ColumnTree>& trees, const ImportedTable& table,
                          const LoadOptions& options) {
    for (const ColumnTree& tree : trees) {
        warn_of_text_columns(tree.parts, table, options);
        if (tree.column != nullptr && tree.field.shape->kind == Shape::Kind::string)
            warn_of_stray_text(*tree.column, table, options);
    }
}

}  // namespace

ColumnRoles::ColumnRoles(const ImportedTable& table, Registry& registry, Node under,
                         const LoadOptions& options) {
    const auto in_column = [&](const std::string& name, const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            throw Error(table.file_name + ": column " + in_quotes(name) + ": " + error.what());
        }
    };
    std::vector<KnownType> types;
    for (const TypeInfo* type : registry.types()) {
        const std::string& name = registry.name_of(*type);
        types.push_back({name, type->shape, registry.is_offered(name)});
    }
    ColumnTree top;
    for (const ImportedColumn& column : table.columns)
        in_column(column.name, [&] { insert_column(top, column); });

    // Where the header has `a` and `A`, only the one that is spelled so may mean a known type.
    std::set<std::string> spellings;
    for (const ColumnTree& tree : top.parts) spellings.insert(tree.key);

    for (ColumnTree& tree : top.parts) {
        if (tree.column != nullptr && is_label(tree.key)) {
            labels.push_back({lower_case(tree.key), std::exchange(tree.column, nullptr)});
            if (tree.parts.empty()) continue;
        }
        in_column(std::string{tree.key}, [&] {
            if (settle_relation(tree, table, registry, under, options))
                return relations.push_back(std::move(tree));
            const auto known = find_loosely(types, tree.key, &KnownType::name);
            const bool fits =
                known != types.end() && (known->name == tree.key || !spellings.contains(known->name));
            settle_component(tree, table, fits ? &*known : nullptr, registry, under, options);
            components.push_back(std::move(tree));
        });
    }
    warn_of_text_columns(components, table, options);
}

}  // namespace bough::detail
