// Routes an Event to components, each of which accepts a system with it.
#pragma once

#include <bough/framework/event.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/scene.hpp>

#include <string>
#include <vector>

namespace bough {

struct Subscription {
    std::string event;
    std::string component;  ///< The registered name of its type.
    /// Tells apart two types of one name, and survives a renaming. Not saved.
    std::uint64_t type_key = 0;
};

/// What `subscribe` leaves on a node. Being a component, it is cloned, saved and destroyed with the node.
struct Subscriptions {
    std::vector<Subscription> list;
};

BOOST_DESCRIBE_STRUCT(Subscription, (), (event, component))
BOOST_DESCRIBE_STRUCT(Subscriptions, (), (list))

namespace detail {
void set_subscribed(Node node, const TypeInfo& type, std::string_view event, bool subscribed);
}

/// Has `send` deliver events of that name to this node's T, whenever it has one. Twice is the same as once.
template <class T>
void subscribe(Ref<T> component, std::string_view event) {
    detail::set_subscribed(component.node(), reflection::type_of<std::remove_const_t<T>>(), event, true);
}

template <class T>
void unsubscribe(Ref<T> component, std::string_view event) {
    detail::set_subscribed(component.node(), reflection::type_of<std::remove_const_t<T>>(), event, false);
}

// The same two for a type that is known only at run time.
inline void subscribe(const AnyRef& component, std::string_view event) {
    detail::set_subscribed(component.node(), component.type_info(), event, true);
}
inline void unsubscribe(const AnyRef& component, std::string_view event) {
    detail::set_subscribed(component.node(), component.type_info(), event, false);
}

/// Has each subscriber to the event's name accept the system with it, oldest node first, until a handler
/// calls `stop()`. Edits wait as in a traversal. An EntitySystem processes each subscribing node once.
void send(const Scene& scene, System& system, const Event& event);
inline void send(const Scene& scene, System&& system, const Event& event) { send(scene, system, event); }

/// Has the node accept the system with the event, then its parent, and so on up to the root. Returns the node
/// whose handler called `stop()`, or a false one. Nodes that are switched off are passed over.
Node bubble(Node from, System& system, const Event& event);
inline Node bubble(Node from, System&& system, const Event& event) { return bubble(from, system, event); }

}  // namespace bough
