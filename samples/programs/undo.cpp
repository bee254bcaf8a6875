// An editor undoes a step, a game rewinds, and a player loads a quick-save.
#include <bough/bough.hpp>

#include <iostream>
#include <sstream>

int main() {
    const bough::Scene scene;
    const bough::Node ball = scene.root().create_child("ball");
    ball.add<bough::Transform>();
    ball.add<bough::Velocity>(glm::vec3{1, 0, 0});
    scene.root().create_child("crate");
    const auto x = [&] { return ball.get<const bough::Transform>()->translation.x; };
    {
        // [undo]
        bough::History history{scene};
        scene.at("/crate").destroy();
        history.commit("drop the crate");

        history.undo();
        std::cout << "undone: " << history.label(1) << "; " << scene.at("/crate").name() << " is back\n";
        // [undo]
    }

    // [rewind]
    bough::SystemManager systems{scene};
    systems.add<bough::MovementSystem>();
    systems.start();
    bough::History history{systems};
    for (int frame = 0; frame < 10; ++frame) systems.update(1);

    history.go_to(4);
    std::cout << "rewound to x = " << x() << '\n';
    if (const auto change = history.last_change(ball, "Transform.translation.x"))
        std::cout << "last written in " << history.label(change->step) << " by " << change->author << '\n';
    // [rewind]

    // [restore]
    std::stringstream quick_save;  // Or a path.
    bough::save(scene.root(), quick_save);
    systems.update(1);
    bough::restore(quick_save, scene);
    // [restore]
    std::cout << "restored to x = " << x() << '\n';
}
