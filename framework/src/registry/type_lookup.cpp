// A Registry's component types and relations, as reflection sees them.
#include <bough/framework/registry.hpp>

#include <bough/framework/detail/registry/registry_access.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include "tables.hpp"

#include <algorithm>

namespace bough {

using namespace detail;

const TypeInfo* Registry::find_type(std::string_view name) const {
    const auto [first, end] = tables_->types.get<ByName>().equal_range(name);
    if (first == end) return nullptr;
    if (std::next(first) == end) return first->info.get();
    throw Error("the type name " + in_quotes(name) +
                " is ambiguous: two component types have it; rename one with Registry::add");
}

const RelationType* Registry::find_relation(std::string_view name) const {
    return find_row<ByName>(tables_->relations, name);
}

const RelationType* Registry::find_relation(TypeKey cpp_type) const {
    return find_row<ByKey>(tables_->relations, cpp_type);
}

bool Registry::has_system(const std::type_info& type) const {
    return std::ranges::count(tables_->systems, key_of(type), &RegisteredSystem::key) > 0;
}

const std::string& Registry::name_of(const TypeInfo& type) const {
    const RegisteredType* found = find_row<ByKey>(tables_->types, type.key);
    return found == nullptr ? type.name : found->name;
}

std::vector<const TypeInfo*> Registry::types() const {
    std::vector<const TypeInfo*> all;
    for (const RegisteredType& type : tables_->types) all.push_back(type.info.get());
    return all;
}

std::vector<const TypeInfo*> Registry::declared_types() const {
    std::vector<const TypeInfo*> declared;
    const auto in_use = directory_ != nullptr ? directory_->types_in_use() : std::vector<const TypeInfo*>{};
    for (const RegisteredType& type : tables_->types) {
        if (type.info->is_scripted ? std::ranges::count(in_use, type.key, &TypeInfo::key) > 0 : type.declared)
            declared.push_back(type.info.get());
    }
    return declared;
}

std::vector<RelationType> Registry::relations() const {
    return {tables_->relations.begin(), tables_->relations.end()};
}

void Registry::add_if_absent(const TypeInfo& type, const std::string& name) {
    auto& types = tables_->types;
    const RegisteredType* known = find_row<ByKey>(types, type.key);
    if (known == nullptr) {
        withdraw(name);
        types.push_back({type.key, name, type.share(), type.is_runtime});
    } else if (known->offered) {
        types.modify(types.iterator_to(*known), [](RegisteredType& row) { row.offered = false; });
    }
}

void Registry::offer(const TypeInfo& type) {
    const bool is_free =
        tables_->types.get<ByName>().count(type.name) == 0 && find_relation(type.name) == nullptr;
    if (is_free && find_row<ByKey>(tables_->types, type.key) == nullptr)
        tables_->types.push_back({type.key, type.name, type.share(), type.is_runtime, true});
}

bool Registry::is_offered(std::string_view name) const {
    const RegisteredType* known = find_row<ByName>(tables_->types, name);
    return known != nullptr && known->offered;
}

void Registry::withdraw(std::string_view name) {
    if (is_offered(name)) tables_->types.get<ByName>().erase(std::string{name});
}

void Registry::declare(const TypeInfo& type, std::string_view name) {
    add_if_absent(type);
    const RegisteredType& own = *find_row<ByKey>(tables_->types, type.key);
    replace(*own.info, name);
    tables_->types.modify(tables_->types.iterator_to(own), [](RegisteredType& row) { row.declared = true; });
}

void Registry::replace(const TypeInfo& type, std::string_view name) {
    auto& types = tables_->types;
    add_if_absent(type);
    const RegisteredType& own = *find_row<ByKey>(types, type.key);
    types.replace(types.iterator_to(own), {type.key, std::string{name}, type.share(), own.declared});
    for (auto [other, end] = types.get<ByName>().equal_range(own.name); other != end;)
        other = other->key == type.key ? std::next(other) : types.get<ByName>().erase(other);
    tables_->relations.get<ByName>().erase(own.name);
}

void Registry::declare(const RelationType& relation) {
    auto& relations = tables_->relations;
    const RelationType* known = find_relation(relation.name);
    known != nullptr ? void(relations.replace(relations.iterator_to(*known), relation))
                     : void(relations.push_back(relation));
    tables_->types.get<ByName>().erase(relation.name);
}

void Registry::declare_all(const Registry& other) {
    for (const TypeInfo* type : other.declared_types()) declare(*type, other.name_of(*type));
    for (const RelationType& relation : other.relations()) declare(relation);
}

std::string Registry::unknown_name(const std::string& what, std::string_view name) const {
    const std::string start = "unknown " + what + " " + in_quotes(name);
    if (find_relation(name) != nullptr) return start + "; that is a relation";
    if (find_type(name) != nullptr) return start + "; that is a component type";
    Suggestion suggestion{name};
    for (const RegisteredType& type : tables_->types) suggestion.consider(type.name);
    for (const RelationType& relation : tables_->relations) suggestion.consider(relation.name);
    return start +
           (suggestion.hint().empty() ? "; no type is registered under that name" : suggestion.hint());
}

std::size_t RegistryAccess::type_count(const Registry& registry) { return registry.tables_->types.size(); }

void RegistryAccess::forget_newer(Registry& registry, std::size_t count,
                                  const std::function<bool(const TypeInfo&)>& test) {
    auto& types = registry.tables_->types;
    const auto newer = static_cast<std::ptrdiff_t>(types.size() - std::min(count, types.size()));
    for (auto type = std::prev(types.end(), newer); type != types.end();)
        type = test(*type->info) ? types.erase(type) : std::next(type);
}

}  // namespace bough
