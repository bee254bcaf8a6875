#pragma once

#include <bough/framework/detail/relation_type.hpp>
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

    Registry() = default;
    Registry(const Registry& other)
        : types_{other.types_}, systems_{other.systems_}, relations_{other.relations_} {}
    Registry& operator=(const Registry& other);

    /// Names a component type, or renames it. Throws if another type has that name.
    template <class T>
    void add(std::string_view name) {
        if constexpr (detail::check_component<T>()) add_type(detail::type_of<T>(), name);
    }

    template <class T>
    void add() {
        add<T>(detail::type_of<T>().name);
    }

    /// Lets `make_system` build an S. Throws if another system has that name.
    template <class S>
    void add_system(std::string_view name) {
        static_assert(std::is_base_of_v<System, S> && std::is_default_constructible_v<S>,
                      "bough: add_system needs a System that can be constructed without arguments.");
        add_factory(name, typeid(S), []() -> std::unique_ptr<System> { return std::make_unique<S>(); });
    }

    /// A new system, which answers to its registered name. Throws if there is none such.
    std::unique_ptr<System> make_system(std::string_view name_or_type) const;

    /// Tries IDs, then the names of types and systems, then those of nodes and components.
    /// Throws if the first of these that matches at all matches twice.
    std::optional<Entry> find(std::string_view text) const;

    /// Every match, in the order in which `find` tries them.
    std::vector<Entry> find_all(std::string_view text) const;

    /// Component types, systems and relations as they were added, then nodes in pre-order, each with its
    /// components.
    std::vector<Entry> entries() const;

private:
    friend struct detail::RegistryAccess;

    using Factory = std::unique_ptr<System> (*)();

    struct ComponentType {
        const detail::TypeInfo* info;
        std::string name;
        bool declared = false;  ///< Then a saved scene says what its fields are.
        Entry entry() const;
    };

    struct SystemType {
        detail::TypeKey key;
        std::string name;
        std::string type;
        Factory make;
        Entry entry() const;
    };

    void add_type(const detail::TypeInfo& type, std::string_view name);
    void add_factory(std::string_view name, const std::type_info& type, Factory make);
    std::vector<Entry> type_entries() const;
    std::vector<Entry> with_id(std::string_view id) const;
    std::vector<Entry> types_named(std::string_view name) const;
    std::vector<Entry> objects_named(std::string_view name) const;

    std::vector<ComponentType> types_;
    std::vector<SystemType> systems_;
    std::vector<detail::RelationType> relations_;
    const detail::Directory* directory_ = nullptr;
};

}  // namespace bough
