#include "contents_writer.hpp"

#include <bough/components/detail/footing.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/columnar/relation_table.hpp>
#include <bough/scenegraph/relations.hpp>

#include "declarations.hpp"
#include "format.hpp"
#include "saved_json.hpp"
#include "unrecognized_parts.hpp"

#include <algorithm>
#include <set>

namespace bough::detail::scene_file {

ContentsWriter::ContentsWriter(Node top) : top_{top}, fields_{[this](Node node) { return refer_to(node); }} {
    std::set<std::string> names;
    for (const RelationType& relation : top.scene().registry().relations()) {
        if (relation_snapshot(top.scene(), relation.name)->size() > 0) names.insert(relation.name);
    }
    relations_.assign(names.begin(), names.end());
}

void ContentsWriter::write_label(json::Writer& json, Node node) {
    json.key("id").value(node.id());
    json.key("name").value(node.name());
}

void ContentsWriter::write_contents(json::Writer& json, Node node,
                                    const std::function<bool(const AnyRef&)>& leave_out) {
    json.key("components").object([&] {
        if (node.has<Unrecognized>()) return write_with_unrecognized(json, node, leave_out);
        for (const AnyRef& component : components_to_write(node)) {
            if (!leave_out || !leave_out(component))
                write_component(json.key(component.type()), node, component);
        }
    });

    std::vector<std::pair<std::string_view, std::vector<std::string>>> links;
    for (const std::string& relation : relations_) {
        if (auto references = references_to_targets(node, relation); !references.empty())
            links.emplace_back(relation, std::move(references));
    }
    if (links.empty()) return;
    json.key("relations").object([&] {
        for (const auto& [relation, references] : links) json.key(relation).values(references);
    });
}

void ContentsWriter::write_preamble(json::Writer& json) {
    json.key("bough").value(version);
    if (const Registry& registry = top_.scene().registry(); has_declarations(registry))
        write_declarations(json.new_line().key("types"), registry);
    if (top_.parent() || (top_.id() == "#0" && top_.name().empty() && !has_contents(top_))) return;
    json.new_line().key("root").object([&] {
        write_label(json, top_);
        write_contents(json, top_);
    });
}

void ContentsWriter::write_shared(json::Writer& json) const {
    if (fields_.shared().empty()) return;
    json.new_line().key("shared").object([&] {
        for (const auto& [key, value] : fields_.shared()) json.new_line().key(key).verbatim(value);
        json.new_line();
    });
}

bool ContentsWriter::has_contents(Node node) {
    const auto has_targets = [&](const std::string& relation) {
        return !references_to_targets(node, relation).empty();
    };
    return !saved_components_of(node).empty() || std::ranges::any_of(relations_, has_targets);
}

std::vector<std::string> ContentsWriter::references_to_targets(Node node, const std::string& relation) {
    std::vector<std::string> references;
    try {
        for (const Node target : targets(node, relation)) references.push_back(refer_to(target));
    } catch (const FieldWriter::Unwritable& failure) {
        throw Error("cannot save the relation " + printable(relation) + " of " + in_quotes(to_string(node)) +
                    ": " + failure.cause);
    }
    return references;
}

void ContentsWriter::write_component(json::Writer& json, Node node, const AnyRef& component) {
    const auto refuse = [&](const std::string& path, const std::string& cause) {
        throw Error("cannot save " + component.type() + path + " of " + in_quotes(to_string(node)) + ": " +
                    cause);
    };
    if (checked_.insert(component.type_info().key).second) {
        top_.scene().registry().find_type(component.type());  // Throws if two types have it.
        if (component.type_info().with_default == nullptr) {
            refuse("", "it has no default constructor, so it could not be loaded again");
        }
    }
    const std::string id = component.has_id() ? component.id() : "";
    try {
        if (id.empty() || component.type_info().shape->kind != Shape::Kind::record) {
            fields_.write(json, *component.type_info().shape, component.data());
            if (!id.empty()) refuse("", "only a struct can be saved with a name or an ID");
            return;
        }
        json.object([&] {
            fields_.write_members(json, *component.type_info().shape, component.data());
            json.key(id_key).value(id);
            if (const std::string name = component.name(); !name.empty()) json.key(name_key).value(name);
        });
    } catch (const FieldWriter::Unwritable& failure) {
        refuse(failure.path, failure.cause);
    }
}

void ContentsWriter::write_with_unrecognized(json::Writer& json, Node node,
                                             const std::function<bool(const AnyRef&)>& leave_out) {
    const std::span<const Unrecognized::Part> parts = unrecognized_parts(node);
    std::map<std::string, SavedValue> components;
    for (const AnyRef& component : components_to_write(node)) {
        const auto is_of_it = [&](const Unrecognized::Part& part) {
            return part.path.at(0) == component.type();
        };
        if (is_unrecognized(component) ||
            (leave_out && leave_out(component) && std::ranges::none_of(parts, is_of_it)))
            continue;
        json::Writer known;
        write_component(known, node, component);
        components[component.type()] = parse_data(known.take());
    }
    for (const Unrecognized::Part& part : parts) {
        try {
            SavedValue data = data_of(part, [this](Node target) { return refer_to(target); });
            for (const auto& [key, shared] : part.shared) fields_.add_shared(key, shared);
            if (part.path.size() == 1) {
                drop_id_if_taken(data);
                components.try_emplace(part.path[0], std::move(data));
            } else if (const auto owner = components.find(part.path.at(0)); owner != components.end()) {
                put_back(owner->second, std::span{part.path}.subspan(1), std::move(data));
            }
        } catch (const FieldWriter::Unwritable& failure) {
            throw Error("cannot save " + printable(join(part.path, ".")) + " of " +
                        in_quotes(to_string(node)) + ": " + failure.cause);
        }
    }
    for (const auto& [name, data] : components) json.key(name).verbatim(json_of(data));
}

/// A clone of an unrecognized component has the ID of the original, which the scene knows nothing of.
void ContentsWriter::drop_id_if_taken(SavedValue& component) {
    if (component.kind() != SavedValue::Kind::record || !component.has(id_key) ||
        component.at(id_key).kind() != SavedValue::Kind::text)
        return;
    const auto id = component.at(id_key).as<std::string>();
    if (!unrecognized_ids_.insert(id).second || top_.scene().find_id(id)) component.erase(id_key);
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

std::vector<AnyRef> ContentsWriter::components_to_write(Node node) const {
    std::vector<AnyRef> components = saved_components_of(node);
    if (top_.parent()) std::erase_if(components, needs_whole_scene);
    return components;
}

bool needs_whole_scene(const AnyRef& component) {
    return component.type_info().key == reflection::type_of<PlatformerFooting>().key;
}

std::vector<AnyRef> saved_components_of(Node node) {
    std::vector<AnyRef> components = components_of(node);
    std::erase_if(components,
                  [](const AnyRef& component) { return is_transient(*component.type_info().shape); });
    return components;
}

void for_each_saved_node(Node top, const std::function<void(Node)>& use) {
    if (top.parent()) use(top);
    for (const Node node : top.descendants()) use(node);
}

}  // namespace bough::detail::scene_file
