#include <bough/formats/save.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/inventory.hpp>
#include <bough/scenegraph/scene.hpp>

#include "field_writer.hpp"
#include "format.hpp"

#include <ostream>
#include <unordered_set>

namespace bough {
namespace detail::scene_file {
namespace {

void append_member(std::string& json, std::string_view key, std::string_view text) {
    append_json_string(json, key);
    json += ": ";
    append_json_string(json, text);
}

class Writer {
public:
    explicit Writer(Node top)
        : top_{top}, inventory_{top}, fields_{[this](Node node) { return refer_to(node); }} {}

    void write(std::ostream& output) {
        output << R"({"bough": )" << std::to_string(version) << ",\n";
        const bool root_is_bare =
            top_.parent() || (top_.name().empty() && top_.id() == "#0" && inventory_.of(top_).empty());
        if (!root_is_bare) output << R"("root": )" << node_json(top_) << ",\n";

        output << R"("nodes": [)";
        const char* separator = "\n";
        if (top_.parent()) output << std::exchange(separator, ",\n") << node_json(top_);
        for (const Node node : top_.descendants())
            output << std::exchange(separator, ",\n") << node_json(node);
        output << "\n]";

        separator = ",\n\"shared\": {\n";
        for (const auto& [key, json] : fields_.shared())
            output << std::exchange(separator, ",\n") << '"' << key << "\": " << json;
        output << (fields_.shared().empty() ? "}\n" : "\n}}\n");
    }

private:
    std::string node_json(Node node) {
        std::string json = "{";
        append_member(json, "id", node.id());
        append_member(json += ", ", "name", node.name());
        if (node != top_ && node.parent().parent()) {
            append_member(json += ", ", "parent", node.parent().id());
        } else if (node.parent()) {
            json += R"(, "parent": null)";
        }

        json += R"(, "components": {)";
        const char* separator = "";
        for (const Inventory::Item& component : inventory_.of(node)) {
            append_json_string(json += std::exchange(separator, ", "), component.type.name);
            append_component(json += ": ", node, component);
        }
        return json + "}}";
    }

    void append_component(std::string& json, Node node, const Inventory::Item& component) {
        const auto refuse = [&](const std::string& path, const std::string& cause) {
            throw Error("cannot save " + component.type.name + path + " of " + in_quotes(to_string(node)) +
                        ": " + cause);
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

    std::string refer_to(Node node) {
        if (&node.scene() != &top_.scene())
            throw FieldWriter::Unwritable{"", "it refers to a node of another scene"};
        if (!top_.parent()) return node.parent() ? node.id() : "/";
        if (saved_.empty()) {
            saved_.insert(top_);
            for (const Node below : top_.descendants()) saved_.insert(below);
        }
        if (saved_.contains(node)) return node.id();
        throw FieldWriter::Unwritable{"",
                                      "it refers to " + in_quotes(to_string(node)) +
                                          ", which is outside what is being saved; save a node above both"};
    }

    Node top_;
    Inventory inventory_;
    FieldWriter fields_;
    std::unordered_set<const Inventory::Type*> checked_;
    std::unordered_set<Node> saved_;
};

}  // namespace
}  // namespace detail::scene_file

void save(Node node, std::ostream& output) {
    detail::scene_file::Writer{node}.write(output);
    if (!output) throw Error("cannot save the scene: the stream has failed");
}

void save(Node node, const std::filesystem::path& file) {
    detail::require_writable_format(file);
    detail::write_file(file, [&](std::ostream& output) { save(node, output); });
}

}  // namespace bough
