// How a SceneCopy goes to another moment, and has its scene follow.
#include "scene_copy.hpp"

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/detail/editing/edits.hpp>
#include <bough/scenegraph/detail/events/event_log.hpp>

#include "../naming/naming.hpp"
#include "bulk_edits.hpp"

#include <algorithm>

namespace bough::detail {

Scene& SceneCopy::scene() const {
    if (!root_) throw Error("cannot use this History: its scene has been destroyed");
    return root_.scene();
}

Node SceneCopy::key_of(Node node) const {
    const auto found = keys_.empty() ? keys_.end() : keys_.find(node);
    return found != keys_.end() ? found->second : node;
}

Node SceneCopy::node_for(Node key) const {
    if (key) return key;
    const auto found = revived_.find(key);
    return found != revived_.end() && found->second ? found->second : Node{};
}

std::optional<FactKey> SceneCopy::key_of(Node node, const TypeInfo& type) const {
    const auto index = type_indices_.find(type.key);
    if (index == type_indices_.end()) return std::nullopt;
    return FactKey{key_of(node), index->second};
}

void SceneCopy::exchange(SceneDelta& delta, bool newest_first) {
    const auto exchange_all = [newest_first](auto& table, auto& changes, FactKeys& doubted) {
        for (std::size_t i = 0; i < changes.size(); ++i) {
            auto& change = changes[newest_first ? changes.size() - 1 - i : i];
            doubted.insert(change.key);
            table.exchange(change.key, change.other);
        }
    };
    for (const Node key : delta.moved) doubts_.moved.insert({key});
    exchange_all(places_, delta.places, doubts_.places);
    exchange_all(values_, delta.values, doubts_.values);
    exchange_all(labels_, delta.labels, doubts_.values);
    exchange_all(links_, delta.links, doubts_.links);
}

void SceneCopy::update_scene() {
    // The other doubts stay, so the next catch_up sees whatever an observer or an exception has left
    // otherwise.
    scene().freeze([this] {
        update_places();
        update_components();
        update_links();
        destroy_strays();
        discard_events(scene());
        doubts_.moved = {};
    });
}

void SceneCopy::destroy_strays() {
    std::vector<Node> strays;
    for (const FactKey& key : doubts_.places) {
        if (const Node node = node_for(key.node); node && places_.find(key) == nullptr)
            strays.push_back(node);
    }
    std::ranges::sort(strays, {}, NodeAccess::row);
    for (const Node stray : strays) stray.destroy();
}

/// With its ancestors, if they are gone too.
void SceneCopy::revive(Node key) {
    std::vector<Node> missing;
    for (; !node_for(key); key = places_.find({key})->parent) missing.push_back(key);
    for (; !missing.empty(); missing.pop_back()) {
        const PlaceFact& place = *places_.find({missing.back()});
        const Node node = create_node(node_for(place.parent), place.label.name, place.label.id);
        keys_[node] = missing.back();
        revived_[missing.back()] = node;
    }
}

void SceneCopy::update_places() {
    std::vector<std::pair<Node, const PlaceFact*>> wanted;
    for (const FactKey& key : doubts_.places) {
        if (const PlaceFact* place = places_.find(key)) wanted.emplace_back(key.node, place);
    }
    std::ranges::sort(wanted, {}, [](const auto& one) { return one.second->birth; });
    for (const auto& [key, place] : wanted) {
        revive(key);
        const Node node = node_for(key);
        label_node(node, place->label.name, place->label.id);
        Naming::of(node).identities.set_birth(NodeAccess::slot(node), place->birth);
    }

    std::vector<Placement> placements;
    for (const FactKey& key : doubts_.moved) {
        const PlaceFact* place = places_.find(key);
        if (place != nullptr && key.node != root_)
            placements.push_back({node_for(key.node), node_for(place->parent), node_for(place->next)});
    }
    std::ranges::sort(placements, {},
                      [](const Placement& placement) { return NodeAccess::row(placement.node); });
    place_nodes(placements);
}

void SceneCopy::update_components() {
    // Observers must hear of them in the same order on every machine.
    std::vector<FactKey> keys;
    std::ranges::copy_if(doubts_.values, std::back_inserter(keys),
                         [&](const FactKey& key) { return places_.find({key.node}) != nullptr; });
    std::ranges::sort(keys, {}, [&](const FactKey& key) {
        return std::pair{NodeAccess::row(node_for(key.node)), key.type};
    });

    const KeptValue::Translate to_node = [this](Node key) { return node_for(key); };
    const KeptValue::Translate to_key = [this](Node node) { return key_of(node); };
    for (const FactKey& key : keys) {
        const Node node = node_for(key.node);
        const TypeInfo& type = *types_[key.type].type;
        const KeptValue* value = values_.find(key);
        if (value == nullptr) {
            remove_component(node, type);
            continue;
        }
        // A restore may have given its name to another.
        if (Registry& registry = scene().registry();
            type.is_runtime && registry.find_type(registry.name_of(type)) != &type)
            registry.declare(type, type.name);
        if (const AnyRef old = find_component(node, type); !old || !value->matches(old.data(), to_key))
            value->put_into(node, to_node);
        const LabelFact* label = labels_.find(key);
        label_component(node, type, label != nullptr ? label->name : "", label != nullptr ? label->id : "");
    }
}

void SceneCopy::update_links() {
    std::vector<WantedLinks> wanted;
    for (const FactKey& key : doubts_.links) {
        const Node source = node_for(key.node);
        if (!source) continue;
        WantedLinks& links = wanted.emplace_back(WantedLinks{source, &relations_[key.type], {}});
        if (const LinksFact* targets = links_.find(key)) {
            for (const Node target : *targets) links.targets.push_back(node_for(target));
        }
    }
    std::ranges::sort(wanted, {}, [](const WantedLinks& links) {
        return std::pair{NodeAccess::row(links.source), std::string_view{links.relation->name}};
    });
    set_links(wanted);
}

}  // namespace bough::detail
