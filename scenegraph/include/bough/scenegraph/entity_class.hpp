#pragma once

#include <bough/scenegraph/detail/editing/spawning.hpp>
#include <bough/scenegraph/detail/traversal/entity_lists.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {

/// A named set of components: `struct Player : EntityClass<Position, Person> {};`.
/// The class is itself a flag on its entities, so `has<Player>()` and `With<Player>` work, and it is saved.
template <class... Ts>
struct EntityClass {
    using Components = boost::mp11::mp_list<Ts...>;
};

/// Makes a child of `parent` with all the class's components, or throws and makes nothing (unless it was an
/// observer that threw). The arguments are a name and values of those components, each optional and in any
/// order: `spawn<Player>(root, "ann", Position{1, 2})`.
template <class Class, class... Args>
Node spawn(Node parent, Args... args) {
    return detail::spawn_one<Class>(parent, typename Class::Components{}, args...);
}

/// Makes `count` unnamed entities, much faster than one by one. The arguments are values that each gets a
/// copy of, and a function `f(std::size_t index, Ts&...)` that is called for each; all are optional.
template <class Class, class... Args>
std::vector<Node> spawn_many(Node parent, std::size_t count, Args... args) {
    return detail::spawn_in_bulk<Class>(parent, count, typename Class::Components{}, args...);
}

/// The entities of the first class in the order of their creation, then those of the second, and so on.
/// Like a traversal, this and `entities_with` leave out what is switched off.
template <class... Classes>
NodeRange entities_of(const Scene& scene) {
    static_assert(sizeof...(Classes) > 0, "bough: entities_of needs at least one entity class.");
    return detail::nodes_with_any(scene, std::array{&reflection::type_of<Classes>()...});
}

/// The nodes that have all of Ts, in the order of their creation. `Without` may be among them.
template <class... Ts>
NodeRange entities_with(const Scene& scene) {
    static_assert(detail::requires_any<Ts...> && !detail::watches_changes<Ts...>,
                  "bough: entities_with needs at least one component type, and knows nothing of Changed.");
    return detail::nodes_passing(scene, std::array{detail::Term<Ts>::handler()...});
}

}  // namespace bough
