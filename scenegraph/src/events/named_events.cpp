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

/// Whether any of one node's subscriptions, which were to the event when the `send` began, is for that type.
bool is_for(std::span<const Subscriber> own, const std::string& event, const TypeInfo& type) {
    const Node node = own.front().node;
    const std::vector<Subscription>& list = node.get<const Subscriptions>()->list;
    const auto fits = [&](const Subscription& subscription) {
        return subscription.event == event && is_for(subscription, node.scene().registry(), type);
    };
    return std::ranges::any_of(own, [&](const Subscriber& subscriber) {
        // An earlier handler may have changed the list.
        return subscriber.is_to(event) ? fits(list[subscriber.position]) : std::ranges::any_of(list, fits);
    });
}

}  // namespace

void set_subscribed(Node node, const TypeInfo& type, std::string_view event, bool subscribed) {
    require_utf8(event, "an event's name");
    const Registry& registry = node.scene().registry();
    Subscription added{std::string{event}, registry.name_of(type), type.key};
    Subscriptions updated;
    if (const auto old = node.try_get<Subscriptions>()) {
        make_room(old->list);
        updated = std::move(*old);
    }
    std::erase_if(updated.list, [&](const Subscription& old) {
        return old.event == added.event && is_for(old, registry, type);
    });
    if (subscribed) updated.list.push_back(std::move(added));
    if (node.add(std::move(updated))->list.empty()) node.remove<Subscriptions>();
}

}  // namespace detail

void send(const Scene& scene, System& system, const Event& event) {
    scene.freeze([&] {
        const auto all =
            detail::storage_of(scene).state<detail::SubscriberIndex>().subscribers_to(event.name);
        for (auto next = all.begin(); next != all.end() && next->node;) {
            const Node node = next->node;
            const auto first = next;
            while (next != all.end() && next->node == node) ++next;
            const auto subscribes = [&](const reflection::TypeInfo& type) {
                return detail::is_for({first, next}, event.name, type);
            };
            if (detail::accept_node(node, system, &event, std::cref(subscribes))) return;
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
