// Lesson 15: the project's rules name components, and never kinds of thing. So which rules apply to whom?
#include "given.hpp"

#include <bough/scenegraph/entity_class.hpp>

#include <iostream>

template <class... Terms>
void print_matches(const bough::Scene& scene, const char* rule) {
    std::cout << rule << ':';
    for (const bough::Node node : bough::entities_with<Terms...>(scene)) std::cout << ' ' << node.name();
    std::cout << '\n';
}

template <class... Components>
void make(const bough::Scene& scene, const char* name, Components... components) {
    const bough::Node node = scene.root().create_child(name);
    (node.add(components), ...);
}

int main() {
    // [scene]
    const bough::Scene scene;
    make(scene, "goblin", Position{0}, Speed{2}, Health{10}, Bounty{5});
    make(scene, "archer", Position{50}, Tower{10, 3});
    make(scene, "chariot", Position{20}, Speed{1}, Tower{5, 1});
    make(scene, "chest", Position{30}, Health{1}, Bounty{100});
    // [scene]

    print_matches<Position, Speed>(scene, "march");
    print_matches<Position, Tower>(scene, "shoot");
    print_matches<Position, Health>(scene, "can be shot");
}
