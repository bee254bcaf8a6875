// Which Python class stands for which component type, and which of them has a name in new scenes.
#pragma once

#include <bough/scenegraph/scene.hpp>

#include "base/owned_value.hpp"

namespace bough::python {

/// One for each class, and one for each C++ type that has none yet. They last as long as the process.
struct ComponentType {
    std::shared_ptr<const TypeInfo> info;
    std::string name;
    std::vector<reflection::Member> fields{};
    std::vector<reflection::Member> object_fields{};  ///< Those that are a HeldObject.
    std::vector<TypeKey> bases{};                     ///< Nearest first.
    nb::handle python_class{};
    bool is_registered = false;  ///< Whether new scenes are to know it.
    bool is_latest = false;      ///< Of those that have its name.
    bool has_default_factories = false;
    std::shared_ptr<OwnedValue> blank{};  ///< Of a Python class, once that is finished.
    nb::object spare_object{};            ///< For the next handler to be given.

    /// Of a Python class: a field that has no constant default is zero or empty.
    std::shared_ptr<OwnedValue> make_blank() const;
    /// Whether `make_blank` is what is asking for a default value. It says so once.
    static bool wants_blank();
};

ComponentType& new_component_type(std::shared_ptr<const TypeInfo> info, std::string name);

/// From now on the class stands for that type.
void set_python_class(ComponentType& type, nb::handle python_class);

/// Null if the type has not been met.
ComponentType* find_component_type(TypeKey key);

/// These two may run Python code, to make or to finish the class.
ComponentType& component_type_of(const TypeInfo& info);
ComponentType& component_type_of(nb::handle python_class);

/// For an argument that is a class, or the name that the scene has for one.
ComponentType& component_type_in(const Scene& scene, nb::handle class_or_name);

/// What new scenes start with.
Registry& default_registry();

/// Gives the type its name in new scenes, in place of any other that had it.
void make_latest(ComponentType& type);

/// For before the scene is given a component of the type. Throws if it uses another of the same name.
void admit(Scene& scene, ComponentType& type);

/// Throws if the scene's components of that name are of an older or a newer class, which has other fields.
void require_no_namesake(const Scene& scene, const ComponentType& type);

/// For before a file or a query names types. It tells the scene of classes that are newer than itself.
void admit_latest_types(Scene& scene);

}  // namespace bough::python
