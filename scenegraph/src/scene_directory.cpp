#include "scene_directory.hpp"

#include "ledgers.hpp"

namespace bough::detail {

std::optional<Registry::Entry> SceneDirectory::with_id(std::string_view id) const {
    const std::optional<Holder> holder = storage_.ledgers->identities.holder_of(id);
    return holder ? std::optional{entry(*holder)} : std::nullopt;
}

std::vector<Registry::Entry> SceneDirectory::named(std::string_view name) const {
    return collect([&](const std::string& other) { return other == name; });
}

std::vector<Registry::Entry> SceneDirectory::entries() const {
    return collect([](const std::string&) { return true; });
}

std::vector<const TypeInfo*> SceneDirectory::types_in_use() const {
    std::vector<const TypeInfo*> types;
    types.reserve(storage_.columns().size());
    for (const auto& column : storage_.columns()) types.push_back(&column->type());
    return types;
}

Registry::Entry SceneDirectory::entry(Holder holder) const {
    const Ledgers& ledgers = *storage_.ledgers;
    std::string id = ledgers.identities.id_of(holder);
    if (holder.column == nullptr)
        return {Registry::Kind::node, ledgers.names.of(holder.slot), "Node", std::move(id)};
    return {Registry::Kind::component, ledgers.identities.name_of(holder),
            RegistryAccess::name_of(storage_.registry, holder.column->type()), std::move(id)};
}

std::vector<Registry::Entry> SceneDirectory::collect(
    const std::function<bool(const std::string&)>& wanted) const {
    const Ledgers& ledgers = *storage_.ledgers;
    std::vector<Registry::Entry> found;
    for (Slot slot = root_slot; slot != no_slot; slot = storage_.tree.next_below(root_slot, slot)) {
        if (wanted(ledgers.names.of(slot))) found.push_back(entry({slot}));
        for (const auto& column : storage_.columns()) {
            const Holder component{slot, column.get()};
            if (!column->has_records || ledgers.identities.id_of(component).empty()) continue;
            if (wanted(ledgers.identities.name_of(component))) found.push_back(entry(component));
        }
    }
    return found;
}

}  // namespace bough::detail
