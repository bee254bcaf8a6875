#include "scene_directory.hpp"

#include "name_index.hpp"

#include <algorithm>

namespace bough::detail {

std::optional<Registry::Entry> SceneDirectory::with_id(std::string_view id) const {
    const std::optional<Holder> holder = naming_.identities.holder_of(id);
    return holder ? std::optional{entry(*holder)} : std::nullopt;
}

std::vector<Registry::Entry> SceneDirectory::named(std::string_view name) const {
    std::vector<Holder> holders = storage_.state<NameIndex>().named(name);
    std::vector<Registry::Entry> found;
    if (holders.size() < 2 || sort_into_pre_order(holders)) {
        for (const Holder holder : holders) found.push_back(entry(holder));
    } else {
        found = entries();
        std::erase_if(found, [&](const Registry::Entry& other) { return other.name != name; });
    }
    return found;
}

std::vector<Registry::Entry> SceneDirectory::entries() const {
    std::vector<Registry::Entry> all;
    naming_.for_each_holder(storage_, [&](Holder holder) { all.push_back(entry(holder)); });
    return all;
}

std::vector<const TypeInfo*> SceneDirectory::types_in_use() const {
    std::vector<const TypeInfo*> types;
    for (const Column* column : storage_.columns.all()) types.push_back(&column->type());
    return types;
}

Registry::Entry SceneDirectory::entry(Holder holder) const {
    std::string id = naming_.identities.id_of(holder);
    if (holder.column == nullptr)
        return {Registry::Kind::node, naming_.names.of(holder.slot), "Node", std::move(id)};
    return {Registry::Kind::component, naming_.identities.name_of(holder),
            storage_.registry.name_of(holder.column->type()), std::move(id)};
}

/// Returns false, having done nothing, if going through the whole scene would be quicker.
bool SceneDirectory::sort_into_pre_order(std::vector<Holder>& holders) const {
    boost::unordered_flat_map<Slot, std::vector<Slot>> paths;  // From the top down.
    std::size_t steps = 0;
    for (const Holder holder : holders) {
        const auto [path, is_new] = paths.try_emplace(holder.slot);
        for (Slot slot = holder.slot; is_new && slot != root_slot; slot = storage_.tree.parent(slot), ++steps)
            path->second.push_back(slot);
        if (steps > storage_.tree.size()) return false;
        if (is_new) std::ranges::reverse(path->second);
    }
    const auto place_on_node = [](Holder holder) {
        return holder.column != nullptr ? 1 + holder.column->number() : 0;
    };
    std::ranges::sort(holders, [&](Holder a, Holder b) {
        if (a.slot == b.slot) return place_on_node(a) < place_on_node(b);
        return std::ranges::lexicographical_compare(
            paths.at(a.slot), paths.at(b.slot),
            [&](Slot one, Slot other) { return one != other && naming_.siblings.comes_before(one, other); });
    });
    return true;
}

}  // namespace bough::detail
