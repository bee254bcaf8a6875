#include <bough/framework/detail/registry_access.hpp>

#include <bough/framework/detail/text.hpp>
#include <bough/framework/error.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

const auto key_of_entry = [](const auto& registered) { return registered.info->key; };

}  // namespace

void RegistryAccess::note_use(Registry& registry, const TypeInfo& type, const std::string& name) {
    if (std::ranges::count(registry.types_, type.key, key_of_entry) == 0)
        registry.types_.push_back({&type, name});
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
