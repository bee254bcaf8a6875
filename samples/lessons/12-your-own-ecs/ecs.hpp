// A whole ECS with double dispatch, a tree and a registry.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <vector>

// [dispatch]
struct System {
    virtual ~System() = default;

    template <class T>
    void visit(T& component) {  // Hop two.
        const auto found = handlers.find(typeid(T));
        if (found != handlers.end()) found->second(*this, &component);
    }

    std::map<std::type_index, void (*)(System& system, void* component)> handlers;
};

struct Component {
    virtual ~Component() = default;
    virtual void accept(System& system) = 0;  // Hop one.
};

template <class Self, class... Ts>
struct Visitor : System {
    Visitor() { handlers = {{typeid(Ts), &visit_as<Ts>}...}; }

    template <class T>
    static void visit_as(System& system, void* component) {
        static_cast<Self&>(system).apply(*static_cast<T*>(component));
    }
};
// [dispatch]

// [scene]
using Entity = int;  // An ID, which is never given out twice. The root's is 0.

struct Node {
    Entity parent = 0;
    std::vector<Entity> children{};
    std::map<std::type_index, std::unique_ptr<Component>> components{};
};

struct Scene {
    Scene() { nodes[0] = {}; }

    Entity create(Entity parent) {
        nodes.at(parent).children.push_back(++last_id);
        nodes[last_id].parent = parent;
        return last_id;
    }

    void add(Entity entity, std::unique_ptr<Component> component) {
        const Component& added = *component;
        nodes.at(entity).components[typeid(added)] = std::move(component);
    }

    template <class T>
    T* find(Entity entity) {  // Null if the entity has no T.
        const auto& components = nodes.at(entity).components;
        const auto found = components.find(typeid(T));
        return found != components.end() ? static_cast<T*>(found->second.get()) : nullptr;
    }

    std::map<Entity, Node> nodes;
    Entity last_id = 0;
};

inline void traverse(Scene& scene, Entity from, System& system) {
    for (auto& [type, component] : scene.nodes.at(from).components) component->accept(system);
    for (const Entity child : scene.nodes.at(from).children) traverse(scene, child, system);
}
// [scene]

// [registry]
template <class Base>  // Component or System.
struct Registry {
    struct Entry {
        int id;
        std::type_index type;
        std::function<std::unique_ptr<Base>()> make;
    };

    template <class T>
    void add(const std::string& name) {
        const int id = static_cast<int>(by_name.size());
        by_name.emplace(name, Entry{id, typeid(T), [] { return std::make_unique<T>(); }});
    }

    std::map<std::string, Entry> by_name;
};
// [registry]
