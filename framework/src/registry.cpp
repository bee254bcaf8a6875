#include <bough/framework/registry.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/suggestion.hpp>
#include <bough/framework/detail/system_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/framework/error.hpp>

#include <algorithm>

namespace bough {
namespace {

using detail::in_quotes;
using Entries = std::vector<Registry::Entry>;

void require_name(std::string_view name, const std::string& type) {
    if (name.empty()) throw Error("cannot register " + type + " without a name");
    detail::require_utf8(name, "a name");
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
    throw Error(in_quotes(text) + " is ambiguous: it matches " + detail::join(listed, ", "));
}

}  // namespace

Registry::Entry Registry::ComponentType::entry() const {
    return {Kind::component_type, name, info->name, detail::type_id(name)};
}

Registry::Entry Registry::SystemType::entry() const {
    return {Kind::system, name, type, detail::type_id(type)};
}

Registry& Registry::operator=(const Registry& other) {
    if (this == &other) return *this;
    Registry copy{other};
    if (directory_ != nullptr) {
        for (const detail::TypeInfo* type : directory_->types_in_use())
            detail::RegistryAccess::note_use(copy, *type);
    }
    types_ = std::move(copy.types_);
    systems_ = std::move(copy.systems_);
    if (directory_ == nullptr) relations_.clear();  // A scene keeps those that it may have links of.
    for (const detail::RelationType& relation : copy.relations_) {
        if (detail::RegistryAccess::relation_named(*this, relation.name) == nullptr)
            relations_.push_back(relation);
    }
    return *this;
}

void Registry::add_type(const detail::TypeInfo& type, std::string_view name) {
    require_name(name, type.name);
    if (detail::RegistryAccess::relation_named(*this, name) != nullptr)
        throw_taken(type.name, name, "a relation");
    ComponentType* known = nullptr;
    for (ComponentType& other : types_) {
        if (other.info->key == type.key) {
            known = &other;
        } else if (other.name == name) {
            throw_taken(type.name, name, other.info->name);
        }
    }
    if (known != nullptr) {
        known->name = name;
    } else {
        types_.push_back({&type, std::string{name}});
    }
}

void Registry::add_factory(std::string_view name, const std::type_info& type, Factory make) {
    SystemType added{detail::key_of(type), std::string{name}, detail::short_name(type), make};
    require_name(name, added.type);
    const auto holder = std::ranges::find(systems_, name, &SystemType::name);
    if (holder != systems_.end() && holder->key != added.key) throw_taken(added.type, name, holder->type);
    const auto known = std::ranges::find(systems_, added.key, &SystemType::key);
    if (known != systems_.end()) {
        *known = std::move(added);
    } else {
        systems_.push_back(std::move(added));
    }
}

std::unique_ptr<System> Registry::make_system(std::string_view name_or_type) const {
    auto found = std::ranges::find(systems_, name_or_type, &SystemType::name);
    if (found == systems_.end()) {
        if (std::ranges::count(systems_, name_or_type, &SystemType::type) > 1) {
            throw_ambiguous(name_or_type, types_named(name_or_type));
        }
        found = std::ranges::find(systems_, name_or_type, &SystemType::type);
    }
    if (found == systems_.end()) {
        detail::Suggestion suggestion{name_or_type};
        std::vector<std::string> names;
        for (const SystemType& system : systems_) {
            suggestion.consider(system.name);
            suggestion.consider(system.type);
            names.push_back(system.name);
        }
        std::string hint = suggestion.hint();
        if (hint.empty())
            hint = names.empty() ? "; none is registered" : "; there are " + detail::join(names, ", ");
        throw Error("unknown system " + in_quotes(name_or_type) + hint);
    }
    std::unique_ptr<System> system = found->make();
    detail::SystemAccess::rename(*system, found->name);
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
    all.reserve(types_.size() + systems_.size());
    for (const ComponentType& type : types_) all.push_back(type.entry());
    for (const SystemType& system : systems_) all.push_back(system.entry());
    for (const detail::RelationType& relation : relations_)
        all.push_back({Kind::relation, relation.name, relation.name, detail::type_id(relation.name)});
    return all;
}

Entries Registry::with_id(std::string_view id) const {
    Entries matches;
    if (id.starts_with(detail::type_id(""))) matches = type_entries();
    std::erase_if(matches, [&](const Entry& entry) { return entry.id != id; });
    if (directory_ == nullptr) return matches;
    if (std::optional<Entry> object = directory_->with_id(id)) matches.push_back(std::move(*object));
    return matches;
}

Entries Registry::types_named(std::string_view name) const {
    Entries matches = type_entries();
    std::erase_if(matches, [&](const Entry& entry) {
        return entry.name != name && (entry.kind != Kind::system || entry.type != name);
    });
    return matches;
}

Entries Registry::objects_named(std::string_view name) const {
    return directory_ != nullptr && !name.empty() ? directory_->named(name) : Entries{};
}

}  // namespace bough
