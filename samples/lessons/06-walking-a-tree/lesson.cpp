// Lesson 6: the traversal chooses the order of the nodes; the visitor says what happens at each.
#include <bough/scenegraph/visitor.hpp>

#include <glm/ext/matrix_transform.hpp>

#include <iostream>
#include <vector>

struct Placement {    // A plain struct can be a component too.
    glm::mat4 local;  // From this node's space to its parent's.
};

Placement shift(float x) { return {glm::translate(glm::mat4{1}, {x, 0, 0})}; }

// [names]
struct Names : bough::Visitor<Names, const Placement> {
    void apply(const Placement& /*placement*/, bough::Visit& at) {
        std::cout << ' ' << at.node().name();
        if (at.node().name() == "arm") at.prune();  // Skip this node's children.
    }
};
// [names]

// [locate]
struct Locate : bough::Visitor<Locate, const Placement> {
    std::vector<glm::mat4> worlds{glm::mat4{1}};  // The last one is the current node's.

    void enter(bough::Visit& /*at*/) { worlds.push_back(worlds.back()); }
    void apply(const Placement& placement, bough::Visit& at) {
        worlds.back() = worlds.back() * placement.local;
        std::cout << at.node().path() << " is at x = " << worlds.back()[3].x << '\n';
    }
    void leave(bough::Visit& /*at*/) { worlds.pop_back(); }
};
// [locate]

int main() {
    bough::Scene scene;
    const bough::Node robot = scene.root().create_child("robot").add(shift(100)).node();
    const bough::Node arm = robot.create_child("arm").add(shift(10)).node();
    const bough::Node leg = robot.create_child("leg").add(shift(20)).node();
    arm.create_child("hand").add(shift(1));
    leg.create_child("foot").add(shift(2));
    robot.create_child("head").add(shift(30));

    std::cout << "pre:    ";
    bough::traverse(robot, Names{}, {.order = bough::Order::pre});
    std::cout << "\npost:   ";
    bough::traverse(robot, Names{}, {.order = bough::Order::post});
    std::cout << "\nbreadth:";
    bough::traverse(robot, Names{}, {.order = bough::Order::breadth});

    std::cout << "\n\n";
    bough::traverse(robot, Locate{});
}
