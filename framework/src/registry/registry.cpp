#include <bough/framework/registry.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/detail/registry/registry_access.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include "tables.hpp"

#include <algorithm>

namespace bough {
namespace {

using namespace detail;
using Entries = std::vector<Registry::Entry>;

void require_name(std::string_view name, const std::string& type) {
    if (name.empty()) throw Error("cannot register " + type + " without a name");
    require_utf8(name, "a name");
}

[[noreturn]] void throw_taken(const std::string& type, std::string_view name, const std::string& holder) {
    throw Error("cannot register " + type + " as " + in_quotes(name) + ": another type (" + holder +
                ") has that name");
}

[[noreturn]] void throw_ambiguous(std::string_view text, const Entries& matches) {
    constexpr std::size_t most_listed = 4;
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min(matches.size(), most_listed); ++i) {
        listed.push_back(matches[i].type + " " + in_quotes(matches[i].id));
    }
    if (matches.size() > most_listed) listed.emplace_back("...");
    throw Error(in_quotes(text) + " is ambiguous: it matches " + join(listed, ", "));
}

}  // namespace

Registry::Registry() : tables_{std::make_unique<RegistryTables>()} {}

Registry::Registry(const Registry& other) : tables_{std::make_unique<RegistryTables>(*other.tables_)} {}

Registry::~Registry() = default;

Registry& Registry::operator=(const Registry& other) {
    if (this == &other) return *this;
    Registry copy{other};
    if (directory_ != nullptr) {  // A scene keeps what it may have components or links of.
        for (const TypeInfo* type : directory_->types_in_use()) copy.add_if_absent(*type);
        copy.tables_->relations = tables_->relations;
        for (const RelationType& relation : other.tables_->relations) {
            if (find_relation(relation.name) == nullptr) copy.tables_->relations.push_back(relation);
        }
    }
    tables_.swap(copy.tables_);
    return *this;
}

void Registry::add_type(const TypeInfo& type, std::string_view name) {
    require_name(name, type.name);
    if (find_relation(name) != nullptr) throw_taken(type.name, name, "a relation");
    auto& types = tables_->types;
    if (is_offered(name) && find_type(name)->key != type.key) withdraw(name);
    for (auto [other, end] = types.get<ByName>().equal_range(name); other != end; ++other) {
        if (other->key != type.key) throw_taken(type.name, name, other->info->name);
    }
    const RegisteredType* known = find_row<ByKey>(types, type.key);
    if (known == nullptr) return add_if_absent(type, std::string{name});
    types.replace(types.iterator_to(*known), {type.key, std::string{name}, known->info, known->declared});
}

void Registry::add_factory(std::string_view name, const std::type_info& type, Factory make,
                           const Shape* settings) {
    RegisteredSystem added{key_of(type), std::string{name}, short_name(type), make, settings};
    require_name(name, added.type);
    std::erase_if(tables_->systems, [&](const RegisteredSystem& other) {
        return other.offered && other.key != added.key && (other.name == name || other.type == added.type);
    });
    const auto holder = std::ranges::find(tables_->systems, name, &RegisteredSystem::name);
    if (holder != tables_->systems.end() && holder->key != added.key)
        throw_taken(added.type, name, holder->type);
    const auto known = std::ranges::find(tables_->systems, added.key, &RegisteredSystem::key);
    if (known != tables_->systems.end()) {
        *known = std::move(added);
    } else {
        tables_->systems.push_back(std::move(added));
    }
}

void Registry::mark_system_as_offered(std::string_view name) {
    std::ranges::find(tables_->systems, name, &RegisteredSystem::name)->offered = true;
}

void Registry::add_systems_of(const Registry& other) {
    for (const RegisteredSystem& system : std::vector{other.tables_->systems}) {
        const auto rivals = [&](const RegisteredSystem& own) {
            return own.key == system.key || own.name == system.name;
        };
        if (std::ranges::none_of(tables_->systems, rivals)) tables_->systems.push_back(system);
    }
}

const Shape* Registry::settings_of(const System& system) const {
    const auto found = std::ranges::find(tables_->systems, key_of(typeid(system)), &RegisteredSystem::key);
    return found != tables_->systems.end() ? found->settings : nullptr;
}

std::unique_ptr<System> Registry::make_system(std::string_view name_or_type) const {
    auto found = std::ranges::find(tables_->systems, name_or_type, &RegisteredSystem::name);
    if (found == tables_->systems.end()) {
        if (std::ranges::count(tables_->systems, name_or_type, &RegisteredSystem::type) > 1) {
            throw_ambiguous(name_or_type, types_named(name_or_type));
        }
        found = std::ranges::find(tables_->systems, name_or_type, &RegisteredSystem::type);
    }
    if (found == tables_->systems.end()) {
        Suggestion suggestion{name_or_type};
        std::vector<std::string> names;
        for (const RegisteredSystem& system : tables_->systems) {
            suggestion.consider(system.name);
            suggestion.consider(system.type);
            names.push_back(system.name);
        }
        std::string hint = suggestion.hint();
        if (hint.empty()) hint = names.empty() ? "; none is registered" : "; there are " + join(names, ", ");
        throw Error("unknown system " + in_quotes(name_or_type) + hint);
    }
    std::unique_ptr<System> system = found->make();
    detail::SystemAccess::rename(*system, found->name);
    return system;
}

std::unique_ptr<System> Registry::make_system(std::string_view name_or_type,
                                              std::string_view own_name) const {
    std::unique_ptr<System> system = make_system(name_or_type);
    require_name(own_name, system->type());
    detail::SystemAccess::rename(*system, std::string{own_name});
    return system;
}

std::optional<Registry::Entry> Registry::find(std::string_view text) const {
    Entries matches = with_id(text);
    if (matches.empty()) matches = types_named(text);
    if (matches.empty()) matches = objects_named(text);
    if (matches.empty()) return std::nullopt;
    if (matches.size() > 1) throw_ambiguous(text, matches);
    return matches.front();
}

Entries Registry::find_all(std::string_view text) const {
    Entries matches = with_id(text);
    for (const Entries& named : {types_named(text), objects_named(text)}) {
        std::ranges::copy_if(named, std::back_inserter(matches),
                             [&](const Entry& entry) { return entry.id != text; });
    }
    return matches;
}

Entries Registry::entries() const {
    Entries all = type_entries();
    if (directory_ != nullptr) std::ranges::move(directory_->entries(), std::back_inserter(all));
    return all;
}

Entries Registry::type_entries() const {
    Entries all;
    for (const RegisteredType& type : tables_->types) all.push_back(type.entry());
    for (const RegisteredSystem& system : tables_->systems) all.push_back(system.entry());
    for (const RelationType& relation : tables_->relations) all.push_back(entry_of(relation));
    return all;
}

Entries Registry::with_id(std::string_view id) const {
    Entries matches;
    if (const std::string prefix = type_id(""); id.starts_with(prefix))
        matches = types_named(id.substr(prefix.size()));
    std::erase_if(matches, [&](const Entry& entry) { return entry.id != id; });
    if (directory_ == nullptr) return matches;
    if (std::optional<Entry> object = directory_->with_id(id)) matches.push_back(std::move(*object));
    return matches;
}

Entries Registry::types_named(std::string_view name) const {
    Entries matches;
    // Namesakes are rare, and only the list has them in order.
    if (tables_->types.get<ByName>().count(name) > 1) {
        for (const RegisteredType& type : tables_->types) {
            if (type.name == name) matches.push_back(type.entry());
        }
    } else if (const RegisteredType* type = find_row<ByName>(tables_->types, name)) {
        matches.push_back(type->entry());
    }
    for (const RegisteredSystem& system : tables_->systems) {
        if (system.name == name || system.type == name) matches.push_back(system.entry());
    }
    if (const RelationType* relation = find_relation(name)) matches.push_back(entry_of(*relation));
    return matches;
}

Entries Registry::objects_named(std::string_view name) const {
    return directory_ != nullptr && !name.empty() ? directory_->named(name) : Entries{};
}

}  // namespace bough
