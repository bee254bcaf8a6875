// Exercise 12: three things that ecs.hpp lacks.
#include "given.hpp"

// Removes an entity, which is not the root, and all that are below it.
void destroy([[maybe_unused]] Scene& scene, [[maybe_unused]] Entity entity) {
    // TODO: what else in the scene still mentions it?
}

// Calls function(a, b) for each entity that has both an A and a B.
template <class A, class B, class Function>
void each([[maybe_unused]] Scene& scene, [[maybe_unused]] Function function) {
    // TODO: this needs no dispatch. Why not?
}

// Makes a child of `parent` with the components of those names, and returns it.
// If a name is not registered, it throws std::out_of_range and leaves the scene as it was.
Entity spawn([[maybe_unused]] Scene& scene, Entity parent,
             [[maybe_unused]] const Registry<Component>& registry,
             [[maybe_unused]] const std::vector<std::string>& names) {
    return parent;  // TODO
}
