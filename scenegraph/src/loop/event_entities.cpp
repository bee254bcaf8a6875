#include "event_entities.hpp"

#include <bough/scenegraph/delete_buffer.hpp>
#include <bough/scenegraph/entity_class.hpp>
#include <bough/scenegraph/one_frame.hpp>

#include <algorithm>

namespace bough::detail {

bool EventEntities::has_work(Node root) const {
    if (!root) return false;
    const Column* flags = NodeAccess::storage(root).columns.find(type_key<OneFrame>());
    return flags != nullptr && (flags->size() > 0 || !due_.empty() || root.has<EventExpiries>());
}

void EventEntities::begin_frame(Scene& scene, std::span<System* const> systems) {
    if (const auto expiries = scene.try_resource<const EventExpiries>()) {
        for (const EventExpiry& expiry : expiries->list) {
            const auto system = std::ranges::find(systems, expiry.system, &System::name);
            if (system != systems.end()) due_[expiry.node] = {*system, expiry.traversed};
        }
        scene.root().remove<EventExpiries>();
    }
    const Step last{systems.empty() ? nullptr : systems.back(), true};
    meet_new_ones(scene, last);
    if (systems.empty()) end_step(scene, last);
}

void EventEntities::end_step(Scene& scene, Step step) {
    DeleteBuffer expired;
    for (const Node node : entities_with<OneFrame>(scene)) {
        if (const auto known = due_.find(node); known != due_.end() && known->second == step)
            expired.queue(node);
    }
    expired.purge();
    meet_new_ones(scene, step);
}

void EventEntities::end_frame(Scene& scene) {
    EventExpiries expiries;
    for (const Node node : entities_with<OneFrame>(scene)) {
        const auto known = due_.find(node);
        if (known == due_.end() || known->second.system == nullptr) continue;
        expiries.list.push_back({node, known->second.system->name(), known->second.traversed});
    }
    scene.root().remove<EventExpiries>();  // A restore in mid-frame may have brought one.
    if (!expiries.list.empty()) scene.add_resource<EventExpiries>(std::move(expiries));
    due_.clear();
}

void EventEntities::meet_new_ones(Scene& scene, Step due) {
    std::unordered_map<Node, Step> living;
    for (const Node node : entities_with<OneFrame>(scene)) {
        const auto known = due_.find(node);
        if (node.parent()) living.emplace(node, known != due_.end() ? known->second : due);
    }
    due_ = std::move(living);
}

}  // namespace bough::detail
