#include <bough/scenegraph/named_events.hpp>

#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>

#include "../traversal/node_accept.hpp"
#include "subscriber_index.hpp"

#include <algorithm>

namespace bough {
namespace detail {
namespace {

bool is_for(const Subscription& subscription, const Registry& registry, const TypeInfo& type) {
    return subscription.type_key != 0 ? subscription.type_key == type.key
                                      : subscription.component == registry.name_of(type);
}

}  // namespace

void set_subscribed(Node node, const TypeInfo& type, std::string_view event, bool subscribed) {
    require_utf8(event, "an event's name");
    const Registry& registry = node.scene().registry();
    Subscriptions updated = node.has<Subscriptions>() ? *node.get<const Subscriptions>() : Subscriptions{};
    std::erase_if(updated.list,
                  [&](const Subscription& old) { return old.event == event && is_for(old, registry, type); });
    if (subscribed) updated.list.push_back({std::string{event}, registry.name_of(type), type.key});
    if (node.add(std::move(updated))->list.empty()) node.remove<Subscriptions>();
}

}  // namespace detail

void send(const Scene& scene, System& system, const Event& event) {
    detail::Storage& storage = detail::storage_of(scene);
    scene.freeze([&] {
        for (const Node node : storage.state<detail::SubscriberIndex>().subscribers_to(event.name)) {
            if (!detail::subscribes_to(node, event.name))
                continue;  // An earlier handler may have seen to that.
            const std::vector<Subscription>& list = node.get<const Subscriptions>()->list;
            const auto subscribes = [&](const reflection::TypeInfo& type) {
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
    from.scene().freeze([&] {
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
