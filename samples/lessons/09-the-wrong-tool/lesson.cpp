// Lesson 9: one task done three ways, and timed. The times go to standard error.
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

struct Position {
    int x = 0;
};

struct Speed {
    int x = 0;
};

// [ways]
struct MoveVisitor : bough::Visitor<MoveVisitor, Position> {
    void apply(Position& position, bough::Visit& at) {  // Given one component, it has to look for the other.
        if (const auto speed = at.node().try_get<const Speed>()) position.x += speed->x;
    }
};

struct MoveEntities : bough::EntitySystem<MoveEntities, Position, const Speed> {
    void process_entity(Position& position, const Speed& speed) { position.x += speed.x; }
};

void move_each(bough::Scene& scene) {
    scene.each<Position, const Speed>([](Position& position, const Speed& speed) { position.x += speed.x; });
}
// [ways]

/// Runs 50 frames on a new scene, and returns the seconds that the quickest took.
double race(const char* name, void (*frame)(bough::Scene&)) {
    bough::Scene scene;
    for (int i = 0; i < 100'000; ++i) scene.root().create_child().add<Position>().node().add<Speed>(i % 3);

    auto best = std::chrono::steady_clock::duration::max();
    for (int i = 0; i < 50; ++i) {
        const auto start = std::chrono::steady_clock::now();
        frame(scene);
        best = std::min(best, std::chrono::steady_clock::now() - start);
    }

    int distance = 0;
    scene.each<const Position>([&](const Position& position) { distance += position.x; });
    std::cout << name << " moved them " << distance << " in all\n";
    return std::chrono::duration<double>{best}.count();
}

int main() {
    const double visitor = race("Visitor", [](bough::Scene& s) { bough::traverse(s.root(), MoveVisitor{}); });
    const double entity =
        race("EntitySystem", [](bough::Scene& s) { bough::traverse(s.root(), MoveEntities{}); });
    const double each = race("each", move_each);

    std::cerr << std::fixed << std::setprecision(1) << "\ntime, as a multiple of each's: Visitor "
              << visitor / each << ", EntitySystem " << entity / each << '\n';
}
