// Observers are told of edits once no traversal is running, in the order in which they were connected.
// They may edit the scene as a handler may.
#pragma once

#include <bough/scenegraph/connection.hpp>
#include <bough/scenegraph/scene.hpp>

#include <functional>

namespace bough {

namespace detail {

Connection observe_add(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer);
Connection observe_remove(const Scene& scene, const TypeInfo& type, std::function<void(Node)> observer);

template <class T>
std::function<void(Node)> with_component(std::function<void(Node, T&)> observer) {
    if (!observer) return nullptr;
    return [observer = std::move(observer)](Node node) {
        const Ref<T> component = node.get<T>();
        write_then_mark([&] { observer(node, *component); }, [&] { component.mark_written(); });
    };
}

}  // namespace detail

/// Called when a node has gained a T: after a spawn, clone or load, only once that is complete.
/// Replacing a T is a change, not an addition.
template <class T>
Connection on_add(const Scene& scene, std::function<void(Node, T&)> observer) {
    return detail::observe_add(scene, reflection::type_of<std::remove_const_t<T>>(),
                               detail::with_component(std::move(observer)));
}

/// Called just before a node loses its T, be it by `remove`, by `destroy` or by the end of the scene.
template <class T>
Connection on_remove(const Scene& scene, std::function<void(Node, T&)> observer) {
    return detail::observe_remove(scene, reflection::type_of<std::remove_const_t<T>>(),
                                  detail::with_component(std::move(observer)));
}

// The same two for a type that is known only at run time.
inline Connection on_add(const Scene& scene, const reflection::TypeInfo& type,
                         std::function<void(Node)> observer) {
    return detail::observe_add(scene, type, std::move(observer));
}
inline Connection on_remove(const Scene& scene, const reflection::TypeInfo& type,
                            std::function<void(Node)> observer) {
    return detail::observe_remove(scene, type, std::move(observer));
}

/// Called for each node of a subtree that is about to go, leaves first, while all of it can still be read.
Connection on_destroy(const Scene& scene, std::function<void(Node)> observer);

/// Called when a node has moved to another parent.
Connection on_reparent(const Scene& scene, std::function<void(Node node, Node old_parent)> observer);

}  // namespace bough
