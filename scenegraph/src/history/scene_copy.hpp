#pragma once

#include <bough/framework/reflection/relation_type.hpp>
#include <bough/scenegraph/changes.hpp>

#include "facts.hpp"

#include <deque>

namespace bough::detail {

/// The facts of a scene at one moment. It can follow the scene, by the change feed, or have the scene follow
/// it.
class SceneCopy {
public:
    explicit SceneCopy(const Scene& scene);

    Scene& scene() const;

    /// Takes on what has changed in the scene, and adds the old facts to `delta`. If it throws, the next call
    /// goes on from there.
    void catch_up(SceneDelta& delta);

    /// The part of that which is safe during a traversal.
    void catch_up_values(SceneDelta& delta);

    // These change only the copy, and note where the scene now differs.
    void undo(SceneDelta& delta) { exchange(delta, true); }
    void redo(SceneDelta& delta) { exchange(delta, false); }

    /// Edits the scene wherever it differs.
    void update_scene();

    /// Empty if it has never met the type.
    std::optional<FactKey> key_of(Node node, const TypeInfo& type) const;
    Node node_for(Node key) const;  ///< False if it is not in the scene.
    const KeptValue* value_at(const FactKey& key) const { return values_.find(key); }

private:
    struct WatchedType {
        std::shared_ptr<const TypeInfo> type;
        ChangeReader writes;
        std::string obstacle;  ///< To copying it.
    };

    /// The facts in which the copy and the scene may differ.
    struct Doubts {
        FactKeys places;
        FactKeys moved;
        FactKeys values;  ///< And labels.
        FactKeys links;
        std::vector<Node> destroyed_again;  ///< After they had been brought back.
    };

    Node key_of(Node node) const;

    // following_scene.cpp
    template <class UsePlace, class UseLinks>
    void for_each_place_and_links(UsePlace use_place, UseLinks use_links);
    template <class Use>
    void take_written_values(Use use);
    void copy_everything();
    void read_edits();
    void doubt_everything();
    void doubt(const SceneEdit& edit);
    void doubt_place(Node key);
    void doubt_contents_of_destroyed(Node key);
    std::optional<std::uint32_t> watch(const TypeInfo& type);
    std::uint32_t index_of_relation(std::string_view name);
    void require_copyable_types() const;
    void catch_up_place(const FactKey& key, SceneDelta& delta);
    void catch_up_component(const FactKey& key, SceneDelta& delta);
    void catch_up_links(const FactKey& key, SceneDelta& delta);

    // scene_copy.cpp
    void exchange(SceneDelta& delta, bool newest_first);
    void destroy_strays();
    void revive(Node key);
    void update_places();
    void update_components();
    void update_links();

    Node root_;
    ChangeReader edits_;
    std::vector<WatchedType> types_;  ///< Before the facts, whose values need them until they end.
    boost::unordered_flat_map<TypeKey, std::uint32_t> type_indices_;
    std::deque<RelationType> relations_;

    FactTable<PlaceFact> places_;
    FactTable<KeptValue> values_;
    FactTable<LabelFact> labels_;
    FactTable<LinksFact> links_;
    Doubts doubts_;

    // Only of the nodes that have been brought back.
    boost::unordered_flat_map<Node, Node, std::hash<Node>> keys_;
    boost::unordered_flat_map<Node, Node, std::hash<Node>> revived_;
};

}  // namespace bough::detail
