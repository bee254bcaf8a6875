#include <bough/scenegraph/scene_watch.hpp>

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/one_frame.hpp>

#include "field_reading.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace bough {

struct SceneWatch::State {
    struct Known {
        std::string path;  ///< For when the node is gone.
        std::map<reflection::TypeKey, std::vector<detail::FieldReading>> components{};
    };

    ChangeReader changes;
    std::size_t max_nodes;
    std::unordered_set<reflection::TypeKey> watched_types{};
    std::unordered_map<Node, Known> nodes{};

    void watch(const reflection::TypeInfo& type) {
        if (watched_types.insert(type.key).second) changes.watch_writes(type);
    }

    void meet(Node node) {
        if (nodes.size() < max_nodes) nodes.emplace(node, Known{to_string(node)});
    }

    void note_edit(const SceneEdit& edit, TraceStep& step) {
        using enum SceneEdit::Kind;
        if (edit.kind == destroyed) {
            const auto gone = nodes.extract(edit.node);
            if (gone && edit.other) step.edits.push_back("destroy " + gone.mapped().path);
        }
        if (!edit.node || edit.kind == added || edit.is_of<detail::EventExpiries>()) return;

        const std::string path = to_string(edit.node);
        if (!step.node) step.node = edit.node;
        if (edit.kind == created) {
            meet(edit.node);
            step.created.push_back(path);
        } else if (edit.kind == removed) {
            step.edits.push_back("remove " + edit.node.scene().registry().name_of(*edit.type) + " from " +
                                 path);
        } else if (edit.kind == related || edit.kind == unrelated) {
            step.edits.push_back((edit.kind == related ? "relate " : "unrelate ") + path + " by " +
                                 std::string{edit.relation} + " to " + to_string(edit.other));
        } else if (const auto known = nodes.find(edit.node); known != nodes.end()) {
            step.edits.push_back((edit.kind == renamed ? "rename " : "move ") +
                                 std::exchange(known->second.path, path) + " to " + path);
        }
    }

    static void note_fields(Node node, Known& known, TraceStep& step) {
        const std::size_t fields_before = step.fields.size();
        Known now{to_string(node)};
        for (const AnyRef& component : components_of(node)) {
            const reflection::TypeInfo& type = component.type_info();
            if (type.key == reflection::type_of<detail::EventExpiries>().key) continue;  // The manager's own.
            const std::string place = component.type() + " of " + now.path;
            const auto& after = now.components[type.key] = detail::read_fields(type, component.data());
            const auto before = known.components.find(type.key);
            if (before == known.components.end()) {
                detail::list_as_added(place, after, step.fields);
                continue;
            }
            for (std::size_t i = 0; i < after.size(); ++i) {
                if (before->second[i].digest != after[i].digest)
                    step.fields.push_back(detail::compare(place, before->second[i], after[i]));
            }
        }
        known = std::move(now);
        if (!step.node && step.fields.size() > fields_before) step.node = node;
    }
};

SceneWatch::SceneWatch(const Scene& scene, std::size_t max_nodes)
    : state_{std::make_unique<State>(State{ChangeReader{scene}, max_nodes})} {
    using enum SceneEdit::Kind;
    state_->changes.never_fall_behind();
    state_->changes.watch_edits(
        {created, destroyed, added, removed, reparented, reordered, renamed, related, unrelated});
    for (const reflection::TypeInfo* type : columnar::SceneView{scene}.types_in_use()) state_->watch(*type);
    state_->meet(scene.root());
    for (const Node node : scene.root().descendants()) state_->meet(node);
    read();
}

SceneWatch::~SceneWatch() = default;

std::optional<TraceStep> SceneWatch::read() {
    State& state = *state_;
    if (!state.changes.has_news()) return std::nullopt;
    for (const SceneEdit& edit : state.changes.edits()) {
        if (edit.kind == SceneEdit::Kind::added) state.watch(*edit.type);
    }

    TraceStep step;
    step.kind = TraceStep::Kind::edits;
    const SceneChanges changes = state.changes.read();
    for (const SceneEdit& edit : changes.edits) state.note_edit(edit, step);
    for (const Node node : changes.written) {
        if (const auto known = state.nodes.find(node); known != state.nodes.end())
            State::note_fields(node, known->second, step);
    }
    if (step.fields.empty() && step.created.empty() && step.edits.empty()) return std::nullopt;
    return step;
}

}  // namespace bough
