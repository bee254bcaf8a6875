#include "contents_writer.hpp"

#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/relation_table.hpp>
#include <bough/scenegraph/relations.hpp>

#include "declarations.hpp"
#include "format.hpp"

#include <set>

namespace bough::detail::scene_file {
namespace {

void append_member(std::string& json, std::string_view key, std::string_view text) {
    append_json_string(json, key);
    json += ": ";
    append_json_string(json, text);
}

}  // namespace

ContentsWriter::ContentsWriter(Node top)
    : top_{top}, inventory_{top}, fields_{[this](Node node) { return refer_to(node); }} {
    std::set<std::string> names;
    for (const RelationType& relation : RegistryAccess::relations(top.scene().registry())) {
        if (relation_snapshot(NodeAccess::storage(top), relation.name)->size() > 0)
            names.insert(relation.name);
    }
    relations_.assign(names.begin(), names.end());
}

void ContentsWriter::append_label(std::string& json, Node node) {
    append_member(json, "id", node.id());
    append_member(json += ", ", "name", node.name());
}

void ContentsWriter::append_contents(std::string& json, Node node,
                                     const std::function<bool(const Inventory::Item&)>& leave_out) {
    json += R"("components": {)";
    const char* separator = "";
    for (const Inventory::Item& component : inventory_.of(node)) {
        if (leave_out && leave_out(component)) continue;
        append_json_string(json += std::exchange(separator, ", "), component.type.name);
        append_component(json += ": ", node, component);
    }
    separator = R"(}, "relations": {)";
    for (const std::string& relation : relations_) {
        const std::string targets = targets_json(node, relation);
        if (targets == "[]") continue;
        append_json_string(json += std::exchange(separator, ", "), relation);
        json += ": " + targets;
    }
    json += '}';
}

std::string ContentsWriter::targets_json(Node node, const std::string& relation) {
    std::vector<std::string> references;
    try {
        for (const Node target : targets(node, relation))
            append_json_string(references.emplace_back(), refer_to(target));
    } catch (const FieldWriter::Unwritable& failure) {
        throw Error("cannot save the relation " + printable(relation) + " of " + in_quotes(to_string(node)) +
                    ": " + failure.cause);
    }
    // Loading either end links both, so the order in which they were linked cannot be kept.
    if (references.size() > 1 && RegistryAccess::relation_named(node.scene().registry(), relation)->symmetric)
        std::ranges::sort(references);
    return '[' + join(references, ", ") + ']';
}

std::string ContentsWriter::types_member() const {
    const std::string types = declarations_json(top_.scene().registry());
    return types.empty() ? "" : ",\n\"types\": " + types;
}

std::string ContentsWriter::root_member() {
    if (top_.parent()) return "";
    std::string json;
    append_label(json, top_);
    append_contents(json += ", ", top_);
    return json == R"("id": "#0", "name": "", "components": {})" ? "" : ",\n\"root\": {" + json + '}';
}

std::string ContentsWriter::shared_member() const {
    std::string json;
    for (const auto& [key, value] : fields_.shared())
        (json += (json.empty() ? ",\n\"shared\": {\n\"" : ",\n\"") + key + "\": ") += value;
    return json.empty() ? json : json + "\n}";
}

void ContentsWriter::append_component(std::string& json, Node node, const Inventory::Item& component) {
    const auto refuse = [&](const std::string& path, const std::string& cause) {
        throw Error("cannot save " + component.type.name + path + " of " + in_quotes(to_string(node)) + ": " +
                    cause);
    };
    if (checked_.insert(&component.type).second) {
        RegistryAccess::type_named(top_.scene().registry(),
                                   component.type.name);  // Throws if two types have it.
        if (component.type.column->type().with_default == nullptr) {
            refuse("", "it has no default constructor, so it could not be loaded again");
        }
    }
    try {
        fields_.write(json, component.shape, component.value);
    } catch (const FieldWriter::Unwritable& failure) {
        refuse(failure.path, failure.cause);
    }

    const std::string id = component.handle.id_if_any();
    if (id.empty()) return;
    if (component.shape.kind != Shape::Kind::record)
        refuse("", "only a struct can be saved with a name or an ID");
    json.pop_back();
    append_member(json += component.shape.members.empty() ? "" : ", ", id_key, id);
    if (const std::string name = component.handle.name(); !name.empty())
        append_member(json += ", ", name_key, name);
    json += '}';
}

std::string ContentsWriter::refer_to(Node node) {
    if (&node.scene() != &top_.scene())
        throw FieldWriter::Unwritable{"", "it refers to a node of another scene"};
    if (!top_.parent()) return node.parent() ? node.id() : "/";
    if (saved_.empty()) {
        saved_.insert(top_);
        for (const Node below : top_.descendants()) saved_.insert(below);
    }
    if (saved_.contains(node)) return node.id();
    throw FieldWriter::Unwritable{"", "it refers to " + in_quotes(to_string(node)) +
                                          ", which is outside what is being saved; save a node above both"};
}

void for_each_saved_node(Node top, const std::function<void(Node)>& use) {
    if (top.parent()) use(top);
    for (const Node node : top.descendants()) use(node);
}

}  // namespace bough::detail::scene_file
