// Solution 12: destroy must mend the parent, each knows its types, and spawn makes all before it adds any.
#include "given.hpp"

void destroy(Scene& scene, Entity entity) {
    const Node& node = scene.nodes.at(entity);
    while (!node.children.empty()) destroy(scene, node.children.back());
    std::erase(scene.nodes.at(node.parent).children, entity);
    scene.nodes.erase(entity);
}

template <class A, class B, class Function>
void each(Scene& scene, Function function) {
    for (const auto& [entity, node] : scene.nodes) {
        A* a = scene.find<A>(entity);
        B* b = scene.find<B>(entity);
        if (a != nullptr && b != nullptr) function(*a, *b);
    }
}

Entity spawn(Scene& scene, Entity parent, const Registry<Component>& registry,
             const std::vector<std::string>& names) {
    std::vector<std::unique_ptr<Component>> made;
    for (const std::string& name : names) made.push_back(registry.by_name.at(name).make());

    const Entity entity = scene.create(parent);
    for (auto& component : made) scene.add(entity, std::move(component));
    return entity;
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
