#include "node_parts.hpp"

#include <bough/components/mesh_instances.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/query/detail/numbers.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../properties/property_fields.hpp"

namespace bough::detail::gltf {

namespace {

const std::vector<std::string> own_member{"bough"};

bool has_foreign_extras(json::Value node) {
    const std::optional<json::Value> extras = node.find("extras");
    if (!extras || !own_extras(node)) return extras.has_value();
    return extras->contains(extras->first().next().next());  // A second key.
}

/// None if they are compressed.
std::optional<MeshInstances> read_instances(json::Value attributes, Accessors& accessors) {
    const std::vector<json::Member> given = attributes.members();
    const auto is_compressed = [&](const json::Member& member) {
        return accessors.is_compressed(member.value);
    };
    if (given.empty() || std::ranges::any_of(given, is_compressed)) return std::nullopt;

    const std::uint64_t count = size_from(accessors.entry(given[0].value).at("count"));
    for (const json::Member& member : given) {
        if (size_from(accessors.entry(member.value).at("count")) != count)
            member.value.fail("the attributes of the instances differ in length");
    }
    accessors.charge(attributes, count * sizeof(MeshInstance));
    MeshInstances instances{std::vector<MeshInstance>(count)};
    const auto fill = [&](std::string_view name, auto decode, auto set) {
        const std::optional<json::Value> reference = attributes.find(name);
        if (!reference) return;
        auto instance = instances.list.begin();
        for (const auto& value : (accessors.*decode)(*reference)) set(*instance++, value);
    };
    fill("TRANSLATION", &Accessors::vec3s,
         [](MeshInstance& each, glm::vec3 value) { each.translation = value; });
    fill("ROTATION", &Accessors::vec4s,
         [](MeshInstance& each, glm::vec4 value) { each.rotation = {value.w, value.x, value.y, value.z}; });
    fill("SCALE", &Accessors::vec3s, [](MeshInstance& each, glm::vec3 value) { each.scale = value; });
    return instances;
}

}  // namespace

void add_node_parts(Node node, json::Value json, const Wanted& wanted, Accessors& accessors,
                    Carrier& carrier) {
    if (!json.find("extensions") && !has_foreign_extras(json)) return;

    if (const auto extras = json.find("extras");
        extras && extras->is(json::Kind::object) && extras->find("bough") && !own_extras(json))
        carrier.problems.emplace_back(R"(an extra called "bough" was left out: that name is taken)");
    std::vector<std::string> read{"name",
                                  "children",
                                  "matrix",
                                  "translation",
                                  "rotation",
                                  "scale",
                                  "mesh",
                                  "skin",
                                  "camera",
                                  "weights",
                                  "extras/bough",
                                  extension_path(lights_extension, "light"),
                                  extension_path(visibility_extension, "visible")};
    if (const auto visibility = extension_at(json, visibility_extension);
        visibility && wanted("NodeVisibility"))
        node.add(NodeVisibility{!visibility->find("visible") || visibility->at("visible").boolean()});

    std::optional<std::size_t> instance_count;
    if (const auto instancing = extension_at(json, instancing_extension); instancing && json.find("mesh")) {
        if (std::optional<MeshInstances> instances =
                read_instances(instancing->at("attributes"), accessors)) {
            instance_count = node.add(std::move(*instances))->list.size();
            for (const std::string name : {"TRANSLATION", "ROTATION", "SCALE"})
                read.push_back(extension_path(instancing_extension, "attributes/" + name));
        } else {
            carrier.problems.emplace_back("instances that are compressed with meshopt were not decoded");
        }
    }

    const PartPointer part = carrier.carry("nodes", {}, [&] {
        SavedValue rest = without(json, read);
        if (instance_count && find_at(rest, extension_path(instancing_extension, "attributes")) != nullptr)
            rest[count_key] = *instance_count;
        return rest;
    });
    if (part) node.add(GltfNode{part});
}

std::optional<CustomProperty> property_of(const SavedValue& value, int depth) {
    CustomProperty property;
    switch (value.kind()) {
        case SavedValue::Kind::null: return std::nullopt;
        case SavedValue::Kind::boolean: return CustomProperty{"", value.as<bool>()};
        case SavedValue::Kind::text: return CustomProperty{"", value.as<std::string>()};
        case SavedValue::Kind::number:
            if (const auto whole = parse_number<std::int64_t>(value.digits()))
                return CustomProperty{"", *whole};
            return CustomProperty{"", value.as<double>()};
        case SavedValue::Kind::list:
            if (depth > deepest_property) return std::nullopt;
            property.is_list = true;
            for (const SavedValue& item : value.items())
                property.items.push_back(property_of(item, depth + 1).value_or(CustomProperty{}));
            return property;
        case SavedValue::Kind::record: break;
    }
    if (depth > deepest_property) return std::nullopt;
    for (const auto& [name, member] : value.fields()) {
        if (std::optional<CustomProperty> item = property_of(member, depth + 1))
            property.items.emplace_back(std::move(*item)).name = name;
    }
    return property;
}

std::vector<CustomProperty> properties_of(json::Value node) {
    if (!has_foreign_extras(node) || !node.at("extras").is(json::Kind::object)) return {};
    try {
        return property_of(without(node.at("extras"), own_member)).value_or(CustomProperty{}).items;
    } catch (const json::Fault&) {
        return {};  // The Carrier has met the same fault, and says so.
    }
}

}  // namespace bough::detail::gltf
