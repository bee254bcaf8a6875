// How a SceneCopy takes on what has changed in its scene.
#include "scene_copy.hpp"

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/columnar/relation_table.hpp>

#include "../naming/naming.hpp"
#include "bulk_edits.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

template <class Fact>
void replace_fact(FactTable<Fact>& table, std::vector<FactChange<Fact>>& changes, FactChange<Fact> change) {
    make_room(changes);
    table.exchange(change.key, change.other);
    changes.push_back(std::move(change));
}

template <class Fact>
void update_fact(FactTable<Fact>& table, std::vector<FactChange<Fact>>& changes, const FactKey& key,
                 std::optional<Fact> now) {
    const Fact* old = table.find(key);
    if (old != nullptr ? now != *old : now.has_value()) replace_fact(table, changes, {key, std::move(now)});
}

Node previous_sibling(Node node) {
    const Storage& storage = NodeAccess::storage(node);
    return node.parent() ? NodeAccess::make(storage, storage.tree.previous_sibling(NodeAccess::slot(node)))
                         : Node{};
}

void add_all(FactKeys& keys, const FactKeys* more) {
    if (more != nullptr) keys.insert(more->begin(), more->end());
}

}  // namespace

SceneCopy::SceneCopy(const Scene& scene) : root_{scene.root()}, edits_{scene} {
    using Kind = SceneEdit::Kind;
    edits_.never_fall_behind();
    edits_.watch_edits({Kind::created, Kind::destroyed, Kind::added, Kind::removed, Kind::reparented,
                        Kind::reordered, Kind::renamed, Kind::related, Kind::unrelated});
    copy_everything();
    scene.find_id("#0");  // The first lookup builds the index of IDs, for which no undo should have to wait.
}

template <class UsePlace, class UseLinks>
void SceneCopy::for_each_place_and_links(UsePlace use_place, UseLinks use_links) {
    const std::vector<RelationType> relations = scene().registry().relations();
    const auto use_node = [&](Node node) {
        use_place(FactKey{key_of(node)});
        for (const RelationType& relation : relations) {
            if (!targets_of(node, relation).empty())
                use_links(FactKey{key_of(node), index_of_relation(relation.name)});
        }
    };
    use_node(root_);
    for (const Node node : root_.descendants()) use_node(node);
}

/// In the scene's own order, which is quicker than that of a set of doubts.
template <class Use>
void SceneCopy::take_written_values(Use use) {
    for (std::uint32_t index = 0; index < types_.size(); ++index) {
        ChangeReader& writes = types_[index].writes;
        if (!writes.has_news()) continue;
        const Storage& storage = NodeAccess::storage(root_);
        writes.written_rows().for_each([&](Row row) {
            if (!storage.layout.is_destroyed(row))
                use(FactKey{key_of(NodeAccess::at_row(storage, row)), index});
        });
        writes.mark_read();
    }
}

void SceneCopy::copy_everything() {
    std::size_t components = 0;
    for (const Column* column : NodeAccess::storage(root_).columns.all())
        components += watch(column->type()) ? column->size() : 0;
    require_copyable_types();
    places_.reserve(scene().size() + 1);
    values_.reserve(components);

    SceneDelta unwanted;
    const auto copy_by = [&](void (SceneCopy::*catch_up_fact)(const FactKey&, SceneDelta&)) {
        return [this, &unwanted, catch_up_fact](const FactKey& key) {
            (this->*catch_up_fact)(key, unwanted);
            unwanted.clear();
        };
    };
    for_each_place_and_links(copy_by(&SceneCopy::catch_up_place), copy_by(&SceneCopy::catch_up_links));
    take_written_values(copy_by(&SceneCopy::catch_up_component));
}

void SceneCopy::read_edits() {
    if (edits_.fell_behind()) doubt_everything();
    for (const SceneEdit& edit : edits_.edits()) doubt(edit);
    edits_.mark_read();
    require_copyable_types();
}

void SceneCopy::catch_up_values(SceneDelta& delta) {
    read_edits();
    take_written_values([&](const FactKey& key) {
        doubts_.values.insert(key);  // Whoever was given it may have kept the reference.
        catch_up_component(key, delta);
    });
}

void SceneCopy::catch_up(SceneDelta& delta) {
    read_edits();
    take_written_values([&](const FactKey& key) {
        if (!doubts_.values.contains(key)) catch_up_component(key, delta);
    });
    for (const FactKey& key : doubts_.moved) delta.moved.push_back(key.node);
    for (const FactKey& key : doubts_.places) catch_up_place(key, delta);
    for (const FactKey& key : doubts_.values) catch_up_component(key, delta);
    for (const FactKey& key : doubts_.links) catch_up_links(key, delta);

    for (const Node node : doubts_.destroyed_again) {
        if (const Node key = key_of(node); !node_for(key)) revived_.erase(key);
        keys_.erase(node);
    }
    doubts_ = {};
}

void SceneCopy::doubt_everything() {
    places_.for_each_key([&](const FactKey& key) { doubts_.places.insert(key); });
    values_.for_each_key([&](const FactKey& key) { doubts_.values.insert(key); });
    links_.for_each_key([&](const FactKey& key) { doubts_.links.insert(key); });
    for_each_place_and_links(
        [&](const FactKey& key) {
            doubts_.places.insert(key);
            doubts_.moved.insert(key);
        },
        [&](const FactKey& key) { doubts_.links.insert(key); });
    for (const Column* column : NodeAccess::storage(root_).columns.all()) watch(column->type());
}

void SceneCopy::doubt(const SceneEdit& edit) {
    using Kind = SceneEdit::Kind;
    const Node key = key_of(edit.node);
    if (edit.type != nullptr) {
        if (const auto index = watch(*edit.type)) doubts_.values.insert({key, *index});
        if (edit.kind == Kind::removed) add_all(doubts_.values, values_.pointing_to(key));
    } else if (edit.kind == Kind::related || edit.kind == Kind::unrelated) {
        const std::uint32_t index = index_of_relation(edit.relation);
        doubts_.links.insert({key, index});
        if (relations_[index].symmetric) doubts_.links.insert({key_of(edit.other), index});
    } else {
        doubt_place(key);
        if (edit.kind != Kind::renamed) doubts_.moved.insert({key});
        if (edit.kind == Kind::destroyed) doubt_contents_of_destroyed(key);
        if (edit.kind == Kind::destroyed && key != edit.node) doubts_.destroyed_again.push_back(edit.node);
    }
}

/// With its neighbours, old and new.
void SceneCopy::doubt_place(Node key) {
    const PlaceFact* old = places_.find({key});
    const Node node = node_for(key);
    for (const Node other :
         {key, old != nullptr ? old->previous : key, old != nullptr ? old->next : key,
          node ? key_of(previous_sibling(node)) : key, node ? key_of(node.next_sibling()) : key}) {
        if (other != Node{}) doubts_.places.insert({other});
    }
}

void SceneCopy::doubt_contents_of_destroyed(Node key) {
    for (std::uint32_t index = 0; index < types_.size(); ++index) {
        if (values_.find({key, index}) != nullptr) doubts_.values.insert({key, index});
    }
    for (std::uint32_t index = 0; index < relations_.size(); ++index) doubts_.links.insert({key, index});
    add_all(doubts_.values, values_.pointing_to(key));
    add_all(doubts_.links, links_.pointing_to(key));
}

/// Empty for a transient type.
std::optional<std::uint32_t> SceneCopy::watch(const TypeInfo& type) {
    if (const auto known = type_indices_.find(type.key); known != type_indices_.end()) return known->second;
    if (is_transient(*type.shape)) return std::nullopt;
    WatchedType watched{type.share(), ChangeReader{scene()}, obstacle_to_copy(type, is_transient)};
    watched.writes.watch_writes(type);
    make_room(types_);
    const auto index = static_cast<std::uint32_t>(types_.size());
    type_indices_.emplace(type.key, index);
    types_.push_back(std::move(watched));
    return index;
}

std::uint32_t SceneCopy::index_of_relation(std::string_view name) {
    const auto known = std::ranges::find(relations_, name, &RelationType::name);
    const auto index = static_cast<std::uint32_t>(known - relations_.begin());
    if (known == relations_.end()) relations_.push_back(relation_snapshot(scene(), name)->type());
    return index;
}

void SceneCopy::require_copyable_types() const {
    for (const WatchedType& watched : types_) {
        if (watched.obstacle.empty() || NodeAccess::storage(root_).columns.find(*watched.type)->size() == 0)
            continue;
        throw Error("cannot keep the history of a " + scene().registry().name_of(*watched.type) + ": " +
                    watched.obstacle + "; to leave it out, declare it transient in its SaveTraits");
    }
}

void SceneCopy::catch_up_place(const FactKey& key, SceneDelta& delta) {
    std::optional<PlaceFact> place;
    if (const Node node = node_for(key.node)) {
        place = PlaceFact{key_of(node.parent()),
                          key_of(previous_sibling(node)),
                          key_of(node.next_sibling()),
                          {node.name(), node.id()},
                          Naming::of(node).identities.birth(NodeAccess::slot(node))};
    }
    update_fact(places_, delta.places, key, std::move(place));
}

void SceneCopy::catch_up_component(const FactKey& key, SceneDelta& delta) {
    const TypeInfo& type = *types_[key.type].type;
    const Node node = node_for(key.node);
    const AnyRef component = node ? find_component(node, type) : AnyRef{};
    const KeptValue::Translate to_key = [this](Node target) { return key_of(target); };
    const KeptValue* old = values_.find(key);
    if (component && (old == nullptr || !old->matches(component.data(), to_key))) {
        replace_fact(values_, delta.values, {key, KeptValue{type, component.data(), to_key}});
    } else if (!component && old != nullptr) {
        replace_fact(values_, delta.values, {key, std::nullopt});
    }

    std::optional<LabelFact> label;
    if (component && component.has_id()) label = LabelFact{component.name(), component.id()};
    update_fact(labels_, delta.labels, key, std::move(label));
}

void SceneCopy::catch_up_links(const FactKey& key, SceneDelta& delta) {
    const Node node = node_for(key.node);
    LinksFact targets = node ? targets_of(node, relations_[key.type]) : LinksFact{};
    for (Node& target : targets) target = key_of(target);
    update_fact(links_, delta.links, key, targets.empty() ? std::nullopt : std::optional{std::move(targets)});
}

}  // namespace bough::detail
