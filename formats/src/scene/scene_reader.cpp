#include "scene_reader.hpp"

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/suggestion.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/graft.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/systems/builtins.hpp>

#include "../reporting.hpp"
#include "field_reader.hpp"
#include "format.hpp"
#include "outline.hpp"

#include <array>
#include <set>

namespace bough::detail::scene_file {
namespace {

using Index = Outline::Index;

constexpr std::array<std::string_view, 5> file_keys{"bough", "root", "nodes", "shared", "types"};

void check_version(json::Value file) {
    const std::optional<json::Value> given = file.find("bough");
    if (!given) file.fail(R"(the format's version is missing; a scene file starts with {"bough": 1)");
    if (!given->is(json::Kind::number)) given->fail_expecting("the format's version, 1");
    if (const auto number = given->natural(~std::uint32_t{0}); number != version) {
        given->fail("the file is of format version " + std::to_string(number) +
                    ", and this bough reads version " + std::to_string(version));
    }
}

std::vector<json::Member> members_at(json::Value object, std::string_view key) {
    const std::optional<json::Value> value = object.is(json::Kind::object) ? object.find(key) : std::nullopt;
    return value && !value->is(json::Kind::null) ? value->members() : std::vector<json::Member>{};
}

void refuse_any(json::Value object, std::string_view key, const std::string& what) {
    for (const json::Member& member : members_at(object, key))
        member.key.fail("this bough does not support " + what);
}

std::string_view label_part(json::Value component, std::string_view key) {
    const std::optional<json::Value> text =
        component.is(json::Kind::object) ? component.find(key) : std::nullopt;
    return text ? text->string() : "";
}

/// Runs a step that may throw an Error, and gives that a place in the file.
template <class Step>
auto at_value(json::Value value, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        value.fail(error.what());
    }
}

class Reader {
public:
    Reader(json::Value file, Node under, Graft& graft, const LoadOptions& options)
        : file_{file}, under_{under}, options_{options}, registry_{under.scene().registry()}, graft_{graft} {
        register_builtins(registry_);
    }

    void read() {
        check_version(file_);
        require_known_keys(file_, file_keys);
        refuse_any(file_, "types", "run-time types; describe the component in C++ and register it");
        outline_.read(file_);
        announce_ids();
        create_nodes();

        FieldReader fields{[this](json::Value reference) { return nodes_[outline_.resolve(reference)]; },
                           file_.find("shared")};
        if (uses_root_) add_components(Outline::root, fields);
        std::size_t done = 0;
        for (const Index index : outline_.pre_order()) {
            add_components(index, fields);
            report_progress(options_, ++done, outline_.pre_order().size());
        }
    }

    /// Such as `node "box": RigidBody.mass: `.
    std::string context_of(json::Value value) const {
        const Index index = outline_.node_around(value);
        std::string path = (index == Outline::none ? file_ : outline_[index].value).path_to(value);
        if (constexpr std::string_view prefix = "components."; path.starts_with(prefix))
            path.erase(0, prefix.size());
        return (index == Outline::none ? "" : outline_.describe(index) + ": ") +
               (path.empty() ? "" : path + ": ");
    }

private:
    void announce_ids() {
        const auto announce = [&](json::Value id) { at_value(id, [&] { graft_.announce_id(id.string()); }); };
        std::set<std::string_view> component_ids;
        for (Index index = 0; index < outline_.size(); ++index) {
            if (!outline_[index].id.empty()) announce(outline_[index].value.at("id"));
            for (const json::Member& component : members_at(outline_[index].value, "components")) {
                const std::string_view id = label_part(component.value, id_key);
                if (id.empty()) continue;
                announce(component.value.at(id_key));
                if (outline_.has_id(id) || !component_ids.insert(id).second) {
                    component.value.at(id_key).fail("duplicate id " + in_quotes(id));
                }
            }
        }
    }

    void create_nodes() {
        const Outline::Entry& root = outline_[Outline::root];
        nodes_.assign(outline_.size(), under_);
        // Bounds alone, which any run leaves on the root, describe the file's scene and not a larger one.
        const std::vector<json::Member> on_root = members_at(root.value, "components");
        const bool only_bounds =
            on_root.size() == 1 && on_root[0].key.string() == "Bounds" && root.name.empty();
        uses_root_ = root.value.is(json::Kind::object) && (!only_bounds || graft_.under_is_empty());
        if (uses_root_) nodes_[Outline::root] = graft_.stand_in_for_root(root.name, root.id);
        for (const Index index : outline_.pre_order()) {
            const Outline::Entry& entry = outline_[index];
            nodes_[index] = graft_.create(nodes_[entry.parent], entry.name, entry.id);
        }
    }

    void add_components(Index index, FieldReader& fields) {
        refuse_any(outline_[index].value, "relations", "relations; give a component a field of type Node");
        for (const json::Member& component : members_at(outline_[index].value, "components")) {
            const TypeInfo& type = type_named(component.key);
            std::function<void(void*)> fill = [&](void* value) {
                fields.read_component(component.value, *type.shape, value);
                Graft::label(put_component(nodes_[index], type, value), label_part(component.value, name_key),
                             label_part(component.value, id_key));
            };
            type.with_default([](void* value, void* use) { (*static_cast<decltype(fill)*>(use))(value); },
                              &fill);
        }
    }

    const TypeInfo& type_named(json::Value name) const {
        const TypeInfo* type =
            at_value(name, [&] { return RegistryAccess::type_named(registry_, name.string()); });
        if (type == nullptr) {
            Suggestion suggestion{name.string()};
            for (const TypeInfo* known : RegistryAccess::component_types(registry_)) {
                suggestion.consider(RegistryAccess::name_of(registry_, *known));
            }
            const std::string hint = suggestion.hint();
            name.fail("unknown component " + in_quotes(name.string()) +
                      (hint.empty() ? "; no type is registered under that name" : hint));
        }
        if (type->with_default == nullptr)
            name.fail("cannot load a " + type->name + ": it has no default constructor");
        return *type;
    }

    json::Value file_;
    Node under_;
    const LoadOptions& options_;
    Registry registry_;  ///< The scene's, with the built-in types.
    Outline outline_;
    Graft& graft_;
    std::vector<Node> nodes_;  ///< By index in the outline.
    bool uses_root_ = false;
};

}  // namespace

std::vector<Node> read(const json::Document& document, Node under, const LoadOptions& options) {
    return Graft::build(under, [&](Graft& graft) {
        Reader reader{json::Value{document}, under, graft, options};
        try {
            reader.read();
        } catch (const json::Fault& fault) {
            throw Error(fault.value.place() + ": " + reader.context_of(fault.value) + fault.what());
        }
    });
}

}  // namespace bough::detail::scene_file
