#pragma once

#include <bough/framework/reflection/relation_type.hpp>
#include <bough/framework/system.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bough {

namespace detail {
class Directory;
struct RegistryAccess;
struct RegistryTables;
}  // namespace detail

/// Ties names, types and IDs together. A scene's own registry also knows that scene's nodes, and the
/// components that were given a name or an ID; a copy of it knows only the types and systems.
class Registry {
public:
    enum class Kind : std::uint8_t { component_type, system, node, component, relation };

    struct Entry {
        Kind kind;
        std::string name;
        std::string type;
        std::string id;

        bool operator==(const Entry&) const = default;
    };

    Registry();
    Registry(const Registry& other);
    Registry& operator=(const Registry& other);
    ~Registry();

    /// Names a component type, or renames it. Throws if another type has that name.
    template <class T>
    void add(std::string_view name) {
        if constexpr (detail::check_component<T>()) add_type(reflection::type_of<T>(), name);
    }

    template <class T>
    void add() {
        add<T>(reflection::type_of<T>().name);
    }

    /// Lets `make_system` build an S. Throws if another system has that name.
    template <class S>
    void add_system(std::string_view name) {
        static_assert(std::is_base_of_v<System, S> && std::is_default_constructible_v<S>,
                      "bough: add_system needs a System that can be constructed without arguments.");
        const reflection::Shape* settings = nullptr;
        if constexpr (boost::describe::has_describe_members<S>::value) settings = &reflection::shape_of<S>();
        add_factory(
            name, typeid(S), []() -> std::unique_ptr<System> { return std::make_unique<S>(); }, settings);
    }

    /// A new system, which answers to its registered name. Throws if there is none such.
    std::unique_ptr<System> make_system(std::string_view name_or_type) const;
    /// The same, with a name of its own.
    std::unique_ptr<System> make_system(std::string_view name_or_type, std::string_view own_name) const;

    /// Tries IDs, then the names of types and systems, then those of nodes and components.
    /// Throws if the first of these that matches at all matches twice.
    std::optional<Entry> find(std::string_view text) const;

    /// Every match, in the order in which `find` tries them.
    std::vector<Entry> find_all(std::string_view text) const;

    /// Component types, systems and relations as they were added, then nodes in pre-order, each with its
    /// components.
    std::vector<Entry> entries() const;

    // The rest is for code that works with types that it was not compiled with, such as a file format.

    /// Null if no component type has that name. Throws if two have.
    const reflection::TypeInfo* find_type(std::string_view name) const;
    const reflection::RelationType* find_relation(std::string_view name) const;
    const reflection::RelationType* find_relation(reflection::TypeKey cpp_type) const;
    bool has_system(const std::type_info& type) const;
    /// The members that BOOST_DESCRIBE_STRUCT lists for a registered system's class, or null.
    const reflection::Shape* settings_of(const System& system) const;

    /// The type's own name, unless it is registered under another.
    const std::string& name_of(const reflection::TypeInfo& type) const;

    // As they were added.
    std::vector<const reflection::TypeInfo*> types() const;
    /// A scripted type is among these only once the scene has used it.
    std::vector<const reflection::TypeInfo*> declared_types() const;
    std::vector<reflection::RelationType> relations() const;
    std::vector<Entry> type_entries() const;  ///< `entries` without the nodes and components.

    /// Registers a type unless it is known, as its first use does. The name may clash with another type's.
    void add_if_absent(const reflection::TypeInfo& type) { add_if_absent(type, type.name); }
    void add_if_absent(const reflection::TypeInfo& type, const std::string& name);

    /// Registers a type under its own name, but only until something else asks for that name. Its first use,
    /// or `add`, makes the name its own for good. This is how a release adds a type without breaking a
    /// namesake.
    void offer(const reflection::TypeInfo& type);
    template <class S>
    void offer_system(std::string_view name) {
        add_system<S>(name);
        mark_system_as_offered(name);
    }
    bool is_offered(std::string_view name) const;
    /// Forgets the type of that name, if it was only offered.
    void withdraw(std::string_view name);

    /// Gives the name to the type, and takes it from whatever had it. A saved scene says what a declared
    /// type's fields are.
    void declare(const reflection::TypeInfo& type, std::string_view name);
    void declare(const reflection::RelationType& relation);
    /// Gives the name to the type as `declare` does, but a save says nothing more of the type than before.
    void replace(const reflection::TypeInfo& type, std::string_view name);
    /// The other's systems, except those whose name or class is here already.
    void add_systems_of(const Registry& other);
    /// The other's declared types, and its relations.
    void declare_all(const Registry& other);

    /// For a message: `unknown component "x"`, where `what` is "component", with the nearest name.
    std::string unknown_name(const std::string& what, std::string_view name) const;

private:
    friend struct detail::RegistryAccess;

    using Factory = std::unique_ptr<System> (*)();

    void add_type(const reflection::TypeInfo& type, std::string_view name);
    void add_factory(std::string_view name, const std::type_info& type, Factory make,
                     const reflection::Shape* settings);
    void mark_system_as_offered(std::string_view name);
    std::vector<Entry> with_id(std::string_view id) const;
    std::vector<Entry> types_named(std::string_view name) const;
    std::vector<Entry> objects_named(std::string_view name) const;

    std::unique_ptr<detail::RegistryTables> tables_;
    const detail::Directory* directory_ = nullptr;
};

}  // namespace bough
