#include "properties.hpp"

#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/text.hpp>

#include "../table/row_reader.hpp"

namespace bough::detail::tiled {
namespace {

std::string field_type_of_property(const std::string& type) {
    if (type == "bool") return type;
    if (type == "int") return "i64";
    if (type == "float") return "f64";
    return type == "object" ? "node" : "string";
}

/// One that holds the values of both.
std::string common_type(const std::string& a, const std::string& b) {
    if (a.empty() || a == b || a == "flag") return b;
    if (b == "flag") return a;
    return a.ends_with("64") && b.ends_with("64") ? "f64" : "string";
}

}  // namespace

void Properties::add(Node node, const Element& owner) {
    for (const Element& list : owner.children) {
        if (list.tag == "properties") add_list(node, owner, list, "");
    }
}

void Properties::add_flag(Node node, const Element& owner, const std::string& name) {
    set(node, owner, name, "flag", "true");
}

void Properties::add_list(Node node, const Element& owner, const Element& list, const std::string& prefix) {
    for (const Element& property : list.children) {
        const std::string name = prefix + property.text("name");
        const std::string type = property.text("type");
        if (property.tag != "property") continue;
        if (type == "class") {
            add_flag(node, owner, name);
            if (const Element* members = property.child("properties"))
                add_list(node, owner, *members, name + '.');
            continue;
        }
        // These three would otherwise be taken for the node's own.
        const bool is_label =
            lower_case(name) == "id" || lower_case(name) == "name" || lower_case(name) == "parent";
        const std::string value = property.text("value", property.content);
        set(node, owner, is_label ? name + ".value" : name, field_type_of_property(type),
            type == "object" && value == "0" ? "" : value);
    }
}

void Properties::set(Node node, const Element& owner, const std::string& name, const std::string& type,
                     std::string value) {
    if (nodes_.empty() || nodes_.back() != node) {
        nodes_.push_back(node);
        places_.emplace_back();
    }
    places_.back() = owner.place;
    auto column = columns_.find(name);
    if (column == columns_.end())
        column = std::ranges::find(columns_, lower_case(name),
                                   [](const auto& other) { return lower_case(other.first); });
    if (column == columns_.end()) column = columns_.try_emplace(name).first;
    if (columns_.size() > limits_.columns)
        owner.fail("the map has " + limits_.exceeded(&Limits::columns, "different properties"));
    column->second.type = common_type(column->second.type, type);
    column->second.cells[nodes_.size() - 1] = std::move(value);
}

void Properties::apply(const std::string& file_name, Node under, const LoadOptions& options,
                       const std::map<std::string, Node>& objects) const {
    if (nodes_.empty()) return;
    ImportedTable table{file_name, nodes_.size()};
    table.place_of = [&](std::size_t row) { return places_[row](); };
    for (const auto& [name, column] : columns_) {
        table.columns.push_back({name, column.type, [&cells = column.cells](std::size_t row) {
                                     const auto found = cells.find(row);
                                     return found != cells.end() ? std::optional{found->second}
                                                                 : std::nullopt;
                                 }});
    }
    // Tiled leaves a reference to an object that has been deleted as it was.
    const auto resolve = [&](std::string_view id) {
        const auto found = objects.find(std::string{id});
        return found != objects.end() ? found->second : Node{};
    };
    RowReader reader{table, under, options, resolve};
    for (std::size_t row = 0; row < nodes_.size(); ++row) reader.read(row, nodes_[row]);
    reader.finish();
}

}  // namespace bough::detail::tiled
