#include "component_type.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>

#include "base/held_object.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace bough::python {
namespace {

struct KnownTypes {
    std::deque<ComponentType> all;
    std::unordered_map<TypeKey, ComponentType*> by_key;
    std::unordered_map<PyObject*, ComponentType*> by_class;
    std::map<std::string, ComponentType*> latest_by_name;
    Registry registry;
};

KnownTypes& known_types() {
    static auto* const known = new KnownTypes;  // Never freed: Python may be gone by then.
    return *known;
}

thread_local bool blank_is_wanted = false;

bool has_components(const Scene& scene, const TypeInfo& type) {
    return columnar::SceneView{scene}.any_column(type).size() > 0;
}

[[noreturn]] void refuse_namesake(const ComponentType& type) {
    const std::string name = printable(type.name);
    throw Error("cannot use this " + name +
                ": the scene already uses something else of that name. If you have changed the "
                "class, make the scene again; if you need both, write class " +
                name + "(bough.Component, name=\"Other\")");
}

/// Returns false if another type, or a relation, must keep the name.
bool give_name(Scene& scene, const ComponentType& type) {
    Registry& registry = scene.registry();
    const TypeInfo* own = registry.find_type(registry.name_of(*type.info));
    const bool is_known = own != nullptr && own->key == type.info->key;
    if (is_known && (own == type.info.get() || has_components(scene, *own))) return true;

    const std::string name = is_known ? registry.name_of(*own) : type.name;
    const TypeInfo* holder = registry.find_type(name);
    if (registry.find_relation(name) != nullptr || (holder != nullptr && has_components(scene, *holder)))
        return false;
    registry.replace(*type.info, name);
    return true;
}

}  // namespace

std::shared_ptr<OwnedValue> ComponentType::make_blank() const {
    if (blank) return std::make_shared<OwnedValue>(*info, OwnedValue::From::copying, blank->data());
    blank_is_wanted = info->is_scripted;
    return OwnedValue::make_default(*info);
}

bool ComponentType::wants_blank() { return std::exchange(blank_is_wanted, false); }

ComponentType& new_component_type(std::shared_ptr<const TypeInfo> info, std::string name) {
    ComponentType& type = known_types().all.emplace_back(ComponentType{std::move(info), std::move(name)});
    const Shape& shape = *type.info->shape;
    type.fields = shape.members;
    if (shape.kind != Shape::Kind::record && shape.kind != Shape::Kind::opaque)
        type.fields = {{"value", &shape}};
    std::ranges::copy_if(type.fields, std::back_inserter(type.object_fields),
                         [](const reflection::Member& field) { return holds_object(*field.shape); });
    known_types().by_key.try_emplace(type.info->key, &type);
    return type;
}

void set_python_class(ComponentType& type, nb::handle python_class) {
    type.python_class = python_class.inc_ref();
    known_types().by_class[python_class.ptr()] = &type;
    known_types().by_key[type.info->key] = &type;
}

ComponentType* find_component_type(TypeKey key) {
    const auto found = known_types().by_key.find(key);
    return found != known_types().by_key.end() ? found->second : nullptr;
}

ComponentType& component_type_of(const TypeInfo& info) {
    ComponentType* type = find_component_type(info.key);
    if (type == nullptr) type = &new_component_type(info.share(), info.name);
    if (!type->python_class) hook("class_of")(nb::cast(type, nb::rv_policy::reference));
    return *type;
}

ComponentType& component_type_of(nb::handle python_class) {
    auto& by_class = known_types().by_class;
    if (const auto found = by_class.find(python_class.ptr()); found != by_class.end()) return *found->second;
    return nb::cast<ComponentType&>(hook("type_of")(python_class));
}

ComponentType& component_type_in(const Scene& scene, nb::handle class_or_name) {
    if (!nb::isinstance<nb::str>(class_or_name)) return component_type_of(class_or_name);
    const std::string name = utf8_of(class_or_name);
    const TypeInfo* info = scene.registry().find_type(name);
    if (info == nullptr) throw Error(scene.registry().unknown_name("component", name));
    return component_type_of(*info->share());
}

Registry& default_registry() { return known_types().registry; }

void make_latest(ComponentType& type) {
    ComponentType*& latest = known_types().latest_by_name[type.name];
    default_registry().replace(*type.info, type.name);
    if (latest != nullptr) latest->is_latest = false;
    latest = &type;
    type.is_latest = type.is_registered = true;
    if (type.python_class) known_types().by_key[type.info->key] = &type;
}

void admit(Scene& scene, ComponentType& type) {
    if (type.is_registered && !type.is_latest) make_latest(type);
    if (has_components(scene, *type.info) || give_name(scene, type)) return;
    refuse_namesake(type);
}

void require_no_namesake(const Scene& scene, const ComponentType& type) {
    if (!type.info->is_runtime || has_components(scene, *type.info)) return;
    const TypeInfo* holder = scene.registry().find_type(scene.registry().name_of(*type.info));
    if (holder != nullptr && holder->is_runtime && has_components(scene, *holder)) refuse_namesake(type);
}

void admit_latest_types(Scene& scene) {
    for (const auto& [name, type] : known_types().latest_by_name) {
        const TypeInfo* holder = scene.registry().find_type(name);
        const bool is_defined_here = holder != nullptr && holder->is_runtime && !holder->is_scripted;
        if (!is_defined_here) give_name(scene, *type);
    }
}

}  // namespace bough::python
