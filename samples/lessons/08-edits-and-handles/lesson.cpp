// Lesson 8: a handler may edit the tree that is being walked, and a handle knows when its node is gone.
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

// [types]
struct Frog {
    int age = 0;
};

struct Year : bough::Visitor<Year, Frog> {
    void apply(Frog& frog, bough::Visit& at) {
        const bough::Node node = at.node();
        std::cout << node.name() << " turns " << ++frog.age << '\n';
        if (frog.age < 3) return;

        node.destroy();
        node.parent().create_child("tadpole").add<Frog>();
        std::cout << "  alive: " << node.alive() << ", doomed: " << node.doomed() << '\n';
    }
};
// [types]

int main() {
    std::cout << std::boolalpha;

    // [calls]
    bough::Scene scene;
    const bough::Node pond = scene.root().create_child("pond");
    const bough::Ref<Frog> elder = pond.create_child("elder").add<Frog>(2);
    const bough::Ref<Frog> junior = pond.create_child("junior").add<Frog>(0);

    bough::traverse(pond, Year{});
    // [calls]

    std::cout << "\nin the pond:";
    for (const bough::Node node : pond.children()) std::cout << ' ' << node.name();
    std::cout << "\njunior's handle is " << static_cast<bool>(junior);
    std::cout << "\nelder's handle is " << static_cast<bool>(elder) << '\n';

    try {
        elder->age = 0;  // Through a Frog*, this would be undefined behaviour.
    } catch (const bough::Error& error) {
        std::cout << error.what() << '\n';
    }
}
