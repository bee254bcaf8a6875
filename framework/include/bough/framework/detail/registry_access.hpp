#pragma once

#include <bough/framework/registry.hpp>

namespace bough::detail {

/// A scene as its registry sees it: the framework knows nothing of trees.
class Directory {
public:
    virtual ~Directory() = default;

    virtual std::optional<Registry::Entry> with_id(std::string_view id) const = 0;
    virtual std::vector<Registry::Entry> named(std::string_view name) const = 0;
    virtual std::vector<Registry::Entry> entries() const = 0;
    virtual std::vector<const TypeInfo*> types_in_use() const = 0;
};

/// The library's way into a Registry's private parts.
struct RegistryAccess {
    static void attach(Registry& registry, const Directory& directory) { registry.directory_ = &directory; }

    /// Registers a type under its C++ name unless it is known. That name may clash with another type's,
    /// which matters only to those who look it up.
    static void note_use(Registry& registry, const TypeInfo& type) { note_use(registry, type, type.name); }
    static void note_use(Registry& registry, const TypeInfo& type, const std::string& name);

    /// Undoes that, unless the type is among the first `count` that were registered.
    static void forget_if_newer(Registry& registry, const TypeInfo& type, std::size_t count);
    static std::size_t type_count(const Registry& registry) { return registry.types_.size(); }

    static const std::string& name_of(const Registry& registry, const TypeInfo& type);

    /// Null if no component type has that name. Throws if two have.
    static const TypeInfo* type_named(const Registry& registry, std::string_view name);

    static std::vector<const TypeInfo*> component_types(const Registry& registry);

    /// These give the name to the type or the relation, and take it from whatever had it.
    static void declare(Registry& registry, const TypeInfo& type, std::string_view name);
    static void declare(Registry& registry, RelationType relation);
    static std::vector<const TypeInfo*> declared_types(const Registry& registry);

    static const std::vector<RelationType>& relations(const Registry& registry) {
        return registry.relations_;
    }
    static const RelationType* relation_named(const Registry& registry, std::string_view name);

    /// `unknown component "x"`, with the nearest name of a component type or relation.
    static std::string unknown_type(const Registry& registry, const std::string& what, std::string_view name);

    static bool has_system(const Registry& registry, const std::type_info& type);

    /// The component types and systems, without the nodes.
    static std::vector<Registry::Entry> type_entries(const Registry& registry) {
        return registry.type_entries();
    }
};

}  // namespace bough::detail
