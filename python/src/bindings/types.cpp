// Reflection for Python, and the component types that Python defines.
#include <bough/python/module.hpp>
#include <bough/systems/builtins.hpp>

#include "bindings.hpp"
#include "components/field_descriptor.hpp"
#include "components/plain_data.hpp"
#include "systems/class_definition.hpp"

#include <boost/core/demangle.hpp>

#include <array>

namespace bough::python {
namespace {

/// Only a class has fields of those types.
void forbid_storage(std::vector<FieldSpec>& fields) {
    for (FieldSpec& field : fields) {
        field.storage = nullptr;
        forbid_storage(field.fields);
    }
}

ComponentType& type_without_class(const TypeInfo& info, const std::string& name) {
    ComponentType* known = find_component_type(info.key);
    return known != nullptr ? *known : new_component_type(info.share(), name);
}

/// Makes the registry's types and systems known to new scenes.
std::vector<ComponentType*> expose_registry(const Registry& registry) {
    std::vector<ComponentType*> types;
    for (const TypeInfo* info : registry.types())
        make_latest(*types.emplace_back(&type_without_class(*info, registry.name_of(*info))));
    default_registry().add_systems_of(registry);
    for (const reflection::RelationType& relation : registry.relations())
        default_registry().declare(relation);
    return types;
}

std::vector<std::pair<std::string, const Shape*>> named_shapes(const auto& parts) {
    std::vector<std::pair<std::string, const Shape*>> shapes;
    for (const auto& part : parts) shapes.emplace_back(part.name, part.shape);
    return shapes;
}

/// The same for one C++ type in every library. Run-time structs have no C++ type of their own.
std::uint64_t identity_of(const Shape& shape) {
    const bool is_runtime = !shape.members.empty() && shape.members.back().locator == nullptr;
    return is_runtime ? reinterpret_cast<std::uintptr_t>(&shape) : reflection::key_of(*shape.cpp_type);
}

void bind_shapes(nb::module_& module) {
    constexpr auto by_reference = nb::rv_policy::reference;
    static constexpr std::array kinds{"opaque", "boolean", "integer", "f32",      "f64",      "string",
                                      "floats", "node",    "record",  "list",     "optional", "shared",
                                      "ref",    "keyed",   "variant", "converted"};
    const auto called = [](const Shape& (*part)()) {
        return part != nullptr ? std::optional{&part()} : std::nullopt;
    };
    nb::class_<Shape>(module, "Shape")
        .def_ro("name", &Shape::name)
        .def_ro("is_positional", &Shape::is_positional)
        .def_ro("float_count", &Shape::float_count)
        .def_prop_ro("kind",
                     [](const Shape& shape) { return kinds.at(static_cast<std::size_t>(shape.kind)); })
        .def_prop_ro("identity", identity_of)
        .def_prop_ro("is_internal",
                     [](const Shape& shape) {
                         return boost::core::demangle(shape.cpp_type->name()).find("bough::detail::") !=
                                std::string::npos;
                     })
        .def_prop_ro("is_byte", [](const Shape& shape) { return *shape.cpp_type == typeid(std::byte); })
        .def_prop_ro(
            "members", [](const Shape& shape) { return named_shapes(shape.members); }, by_reference)
        .def_prop_ro(
            "alternatives", [](const Shape& shape) { return named_shapes(shape.alternatives); }, by_reference)
        .def_prop_ro(
            "element", [called](const Shape& shape) { return called(shape.element); }, by_reference)
        .def_prop_ro(
            "key", [called](const Shape& shape) { return called(shape.key); }, by_reference)
        .def_prop_ro("enumerators", [](const Shape& shape) {
            std::vector<std::string> names;
            for (const reflection::Enumerator& enumerator : shape.enumerators)
                names.push_back(enumerator.name);
            return names;
        });

    nb::class_<SharedValue>(module, "SharedValue")
        .def_prop_ro(
            "shape", [](const SharedValue& shared) { return &shared.shape->element(); }, by_reference)
        .def_prop_ro(
            "address",
            [](const SharedValue& shared) { return reinterpret_cast<std::uintptr_t>(shared.target.get()); })
        .def("read", [](const SharedValue& shared, std::string_view field) {
            const Shape& shape = shared.shape->element();
            void* target = const_cast<void*>(shared.target.get());
            if (field.empty()) return to_plain_data(shape, target);
            const reflection::Member* member = shape.find_member(field);
            if (member == nullptr) raise(PyExc_AttributeError, reflection::unknown_member(shape, field));
            return to_plain_data(*member->shape, member->locate(target));
        });
}

}  // namespace

void bind_types(nb::module_& module) {
    constexpr auto by_reference = nb::rv_policy::reference;
    bind_shapes(module);

    nb::class_<ComponentType>(module, "ComponentType")
        .def_ro("name", &ComponentType::name)
        .def_prop_ro(
            "fields", [](const ComponentType& type) { return named_shapes(type.fields); }, by_reference)
        .def_prop_ro(
            "shape", [](const ComponentType& type) { return type.info->shape; }, by_reference)
        .def_prop_ro("is_compiled", [](const ComponentType& type) { return !type.info->is_runtime; })
        .def_prop_ro("can_be_made",
                     [](const ComponentType& type) { return type.info->with_default != nullptr; })
        .def_prop_ro("python_class",
                     [](const ComponentType& type) {
                         return nb::borrow(type.python_class ? type.python_class : Py_None);
                     })
        .def_prop_ro(
            "entity_components",
            [](const ComponentType& type) {
                std::vector<ComponentType*> listed;
                for (const auto info : type.info->class_components)
                    listed.push_back(&type_without_class(info(), info().name));
                return listed;
            },
            by_reference)
        .def("derives_from",
             [](const ComponentType& type, const ComponentType& base) {
                 return reflection::derives_from(*type.info, *base.info);
             })
        .def("set_class",
             [](ComponentType& type, nb::handle python_class, const std::vector<ComponentType*>& bases) {
                 for (const ComponentType* base : bases) type.bases.push_back(base->info->key);
                 set_python_class(type, python_class);
             })
        .def("default_of",
             [](const ComponentType& type, std::string_view name) {
                 const auto field = std::ranges::find(type.fields, name, &reflection::Member::name);
                 if (field == type.fields.end()) raise(PyExc_AttributeError, std::string{name});
                 return to_plain_data(*field->shape, field->locate(type.make_blank()->data()));
             })
        .def("set_blank",
             [](ComponentType& type, nb::handle blank, bool has_default_factories) {
                 if (type.info->copy_construct != nullptr) type.blank = state_of(blank).free;
                 type.has_default_factories = has_default_factories;
             })
        .def("register", make_latest)
        .def("descriptor", make_field_descriptor, "name"_a, "read"_a.none(), "write"_a.none(),
             "fallback"_a.none());
    module.def("define_type", define_type, "name"_a, "fields"_a, "base"_a.none(), "has_own_accept"_a,
               by_reference);

    nb::class_<Registry>(module, "CppRegistry")
        .def("expose", expose_registry, by_reference)
        .def_prop_ro("systems", [](const Registry& registry) {
            std::vector<std::pair<std::string, std::string>> systems;
            for (const Registry::Entry& entry : registry.type_entries()) {
                if (entry.kind == Registry::Kind::system) systems.emplace_back(entry.name, entry.type);
            }
            return systems;
        });
    module.def("builtin_registry", [] {
        Registry registry;
        register_builtins(registry);
        return registry;
    });
    module.def("registry_in", [](nb::handle capsule) {
        const void* registry = PyCapsule_GetPointer(capsule.ptr(), registry_capsule_name);
        if (registry == nullptr) throw nb::python_error{};
        return Registry{*static_cast<const Registry*>(registry)};
    });
    module.def("define_component", [](Node root, std::string_view name, nb::handle fields) {
        std::vector<FieldSpec> specs = field_specs_from(fields);
        forbid_storage(specs);
        define_component(root.scene().registry(), name, specs);
    });
}

}  // namespace bough::python
