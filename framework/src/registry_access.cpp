#include <bough/framework/detail/registry_access.hpp>

#include <bough/framework/detail/suggestion.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/framework/error.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

const auto key_of_entry = [](const auto& registered) { return registered.info->key; };

}  // namespace

void RegistryAccess::note_use(Registry& registry, const TypeInfo& type, const std::string& name) {
    if (std::ranges::count(registry.types_, type.key, key_of_entry) == 0)
        registry.types_.push_back({&type, name, type.is_runtime});
}

void RegistryAccess::forget_if_newer(Registry& registry, const TypeInfo& type, std::size_t count) {
    const auto found = std::ranges::find(registry.types_, type.key, key_of_entry);
    if (found != registry.types_.end() && static_cast<std::size_t>(found - registry.types_.begin()) >= count)
        registry.types_.erase(found);
}

const std::string& RegistryAccess::name_of(const Registry& registry, const TypeInfo& type) {
    const auto found = std::ranges::find(registry.types_, type.key, key_of_entry);
    return found == registry.types_.end() ? type.name : found->name;
}

const TypeInfo* RegistryAccess::type_named(const Registry& registry, std::string_view name) {
    const TypeInfo* found = nullptr;
    for (const auto& type : registry.types_) {
        if (type.name != name) continue;
        if (found != nullptr) {
            throw Error("the type name " + in_quotes(name) +
                        " is ambiguous: two component types have it; rename one with Registry::add");
        }
        found = type.info;
    }
    return found;
}

void RegistryAccess::declare(Registry& registry, const TypeInfo& type, std::string_view name) {
    note_use(registry, type);
    *std::ranges::find(registry.types_, type.key, key_of_entry) = {&type, std::string{name}, true};
    std::erase_if(registry.types_,
                  [&](const auto& other) { return other.name == name && other.info->key != type.key; });
    std::erase_if(registry.relations_, [&](const RelationType& other) { return other.name == name; });
}

void RegistryAccess::declare(Registry& registry, RelationType relation) {
    std::erase_if(registry.types_, [&](const auto& other) { return other.name == relation.name; });
    std::erase_if(registry.relations_,
                  [&](const RelationType& other) { return other.name == relation.name; });
    registry.relations_.push_back(std::move(relation));
}

std::vector<const TypeInfo*> RegistryAccess::declared_types(const Registry& registry) {
    std::vector<const TypeInfo*> types;
    for (const auto& type : registry.types_) {
        if (type.declared) types.push_back(type.info);
    }
    return types;
}

const RelationType* RegistryAccess::relation_named(const Registry& registry, std::string_view name) {
    const auto found = std::ranges::find(registry.relations_, name, &RelationType::name);
    return found == registry.relations_.end() ? nullptr : &*found;
}

std::string RegistryAccess::unknown_type(const Registry& registry, const std::string& what,
                                         std::string_view name) {
    const std::string start = "unknown " + what + " " + in_quotes(name);
    if (relation_named(registry, name) != nullptr) return start + "; that is a relation";
    if (type_named(registry, name) != nullptr) return start + "; that is a component type";
    Suggestion suggestion{name};
    for (const auto& type : registry.types_) suggestion.consider(type.name);
    for (const RelationType& relation : registry.relations_) suggestion.consider(relation.name);
    return start +
           (suggestion.hint().empty() ? "; no type is registered under that name" : suggestion.hint());
}

bool RegistryAccess::has_system(const Registry& registry, const std::type_info& type) {
    return std::ranges::count(registry.systems_, key_of(type), &Registry::SystemType::key) > 0;
}

std::vector<const TypeInfo*> RegistryAccess::component_types(const Registry& registry) {
    std::vector<const TypeInfo*> types;
    types.reserve(registry.types_.size());
    for (const auto& type : registry.types_) types.push_back(type.info);
    return types;
}

}  // namespace bough::detail
