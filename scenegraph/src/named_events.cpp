#include <bough/scenegraph/named_events.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/entity_class.hpp>

#include "node_accept.hpp"

#include <algorithm>

namespace bough {
namespace detail {
namespace {

bool is_for(const Subscription& subscription, const Registry& registry, const TypeInfo& type) {
    return subscription.type_key != 0 ? subscription.type_key == type.key
                                      : subscription.component == RegistryAccess::name_of(registry, type);
}

}  // namespace

void set_subscribed(Node node, const TypeInfo& type, std::string_view event, bool subscribed) {
    require_utf8(event, "an event's name");
    const Registry& registry = node.scene().registry();
    Subscriptions updated = node.has<Subscriptions>() ? *node.get<const Subscriptions>() : Subscriptions{};
    std::erase_if(updated.list,
                  [&](const Subscription& old) { return old.event == event && is_for(old, registry, type); });
    if (subscribed)
        updated.list.push_back({std::string{event}, RegistryAccess::name_of(registry, type), type.key});
    if (node.add(std::move(updated))->list.empty()) node.remove<Subscriptions>();
}

}  // namespace detail

void send(const Scene& scene, System& system, const Event& event) {
    detail::Storage& storage = detail::NodeAccess::storage(scene.root());
    storage.freeze([&] {
        for (const Node node : entities_with<Subscriptions>(scene)) {
            const std::vector<Subscription>& list = node.get<const Subscriptions>()->list;
            if (std::ranges::count(list, event.name, &Subscription::event) == 0) continue;
            const auto subscribes = [&](const detail::TypeInfo& type) {
                return std::ranges::any_of(list, [&](const Subscription& subscription) {
                    return subscription.event == event.name &&
                           detail::is_for(subscription, storage.registry, type);
                });
            };
            if (detail::accept_node(node, system, &event, subscribes)) return;
        }
    });
}

Node bubble(Node from, System& system, const Event& event) {
    Node stopped_at;
    detail::NodeAccess::storage(from).freeze([&] {
        Node node = from;
        for (Node above = from; above; above = above.parent()) {
            if (!above.enabled()) node = above.parent();
        }
        while (node && !detail::accept_node(node, system, &event)) node = node ? node.parent() : Node{};
        stopped_at = node;
    });
    return stopped_at;
}

}  // namespace bough
