#include "class_definition.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/script_type.hpp>

#include "components/component_object.hpp"
#include "system_handle.hpp"

#include <map>

namespace bough::python {
namespace {

using reflection::type_of;

/// Null for a type that needs none.
const TypeInfo* storage_named(const std::string& name) {
    static const std::map<std::string, const TypeInfo*> types{
        {"object", &type_of<AnyObject>()},          {"literal", &type_of<LiteralObject>()},
        {"transient", &type_of<TransientObject>()}, {"i8", &type_of<std::int8_t>()},
        {"i16", &type_of<std::int16_t>()},          {"u8", &type_of<std::uint8_t>()},
        {"u16", &type_of<std::uint16_t>()},         {"u32", &type_of<std::uint32_t>()}};
    const auto found = types.find(name);
    return found != types.end() ? found->second : nullptr;
}

/// An i64 whose values have names, as those of a C++ enum do.
const TypeInfo& enum_storage(nb::handle values) {
    static auto* const known = new std::map<std::string, std::pair<TypeInfo, Shape>>;
    std::vector<reflection::Enumerator> enumerators;
    for (const auto [name, value] : nb::borrow<nb::dict>(values))
        enumerators.push_back({utf8_of(name), nb::cast<std::int64_t>(value)});
    const std::string signature = utf8_of(nb::repr(values));
    auto& [type, shape] =
        known->try_emplace(signature, type_of<std::int64_t>(), reflection::shape_of<std::int64_t>())
            .first->second;
    if (type.shape == &shape) return type;
    shape.name = "enum";
    shape.enumerators = std::move(enumerators);
    type.key = stable_hash(signature);
    type.shape = &shape;
    return type;
}

void set_class_defaults(TypeKey key, void* value) {
    if (ComponentType::wants_blank()) return;
    const ComponentType& type = *find_component_type(key);  // The class may have been defined again.
    const Seal sealed;
    const std::shared_ptr<OwnedValue> defaults =
        type.has_default_factories ? state_of(hook("default_of")(type.python_class)).free : type.make_blank();
    type.info->replace(value, defaults->data(), *type.info);
}

void call_own_accept(const AnyRef& component, System& system) {
    const SharedSystem* shared = SharedSystem::find(system);
    const nb::object owner = shared != nullptr ? shared->owner() : nb::none();
    if (owner.is_none())
        return reflection::dispatch_erased(system, component.type_info(), component.data(),
                                           reflection::Hops::second);
    SceneHost::of(component.node()).call_back([&] { make_component(component).attr("accept")(owner); });
}

}  // namespace

std::vector<FieldSpec> field_specs_from(nb::handle fields) {
    std::vector<FieldSpec> specs;
    for (const nb::handle field : fields) {
        FieldSpec& spec = specs.emplace_back(utf8_of(field[0]), "");
        const nb::object type = field[1];
        if (nb::isinstance<nb::dict>(type)) {
            spec.storage = &enum_storage(type);
        } else if (nb::isinstance<nb::list>(type)) {
            spec.fields = field_specs_from(type);
        } else {
            spec.type = utf8_of(type);
            spec.storage = storage_named(spec.type);
        }
    }
    return specs;
}

ComponentType& define_type(const std::string& name, nb::handle fields, const ComponentType* base,
                           bool has_own_accept) {
    const auto key = std::make_shared<TypeKey>();
    reflection::ScriptTypeOptions options{
        .base = base != nullptr ? base->info.get() : nullptr,
        .set_defaults = [key](void* value) { set_class_defaults(*key, value); }};
    if (has_own_accept) options.accept = call_own_accept;
    ComponentType& type =
        new_component_type(reflection::script_type(name, field_specs_from(fields), std::move(options)), name);
    *key = type.info->key;
    return type;
}

}  // namespace bough::python
