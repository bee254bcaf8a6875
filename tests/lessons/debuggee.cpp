// Handles in every state, for debugger_test.py to print. Each call of `show` is a place to stop.
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <cstring>
#include <iostream>
#include <vector>

struct Health : bough::Visitable<Health> {
    int points = 90;
};

struct Shield : bough::Visitable<Shield, Health> {
    int charge = 5;
};

struct Fuel {
    int litres = 0;
};

struct Engine {
    int thirst = 1;
};

struct Burn : bough::EntitySystem<Burn, Fuel, const Engine> {
    static constexpr bool independent = true;
    void process_entity(Fuel& fuel, const Engine& engine) { fuel.litres -= engine.thirst; }
};

void show([[maybe_unused]] const bough::Node& node) {}

template <class T>
void show([[maybe_unused]] const bough::Ref<T>& ref) {}

void show_small_scene() {
    bough::Node outlived;
    {
        const bough::Scene scene;
        const bough::Node ship = scene.root().create_child("ship");
        ship.create_child("mast");
        const bough::Node mast = ship.create_child("mast");
        const auto shield = mast.add<Shield>();
        const auto fuel = mast.add<Fuel>(40);
        show(scene.root());
        show(mast);
        show(ship.create_child("in/out é").create_child());
        show(shield);
        show(bough::Ref<const Fuel>{fuel});

        mast.remove<Fuel>();
        mast.add<Fuel>(1);
        show(fuel);
        mast.destroy();
        ship.create_child("heir");
        show(mast);
        show(shield);
        outlived = ship;
    }
    const bough::Scene next_tenant;
    show(outlived);
    show(bough::Node{});
    show(bough::Ref<Fuel>{});

    bough::Node garbage;
    std::memset(static_cast<void*>(&garbage), 0x55, sizeof garbage);
    show(garbage);
}

/// Says what the debugger must, for components that are packed, scattered, and settled by kind.
void show_large_scene() {
    const bough::Scene scene;
    std::vector<bough::Node> cars;
    std::vector<bough::Ref<Fuel>> tanks;
    for (int i = 0; i < 3000; ++i) cars.push_back(scene.root().create_child("car" + std::to_string(i)));
    const auto show_some = [&] {
        for (std::size_t i = 1; i < tanks.size(); i += 397) {
            std::cout << "expect Ref on " << tanks[i].node().path() << " = {litres = " << tanks[i]->litres
                      << "}\n"
                      << std::flush;
            show(tanks[i]);
        }
    };

    for (std::size_t i = 0; i < cars.size(); i += 2) tanks.push_back(cars[i].add<Fuel>(static_cast<int>(i)));
    show_some();
    for (std::size_t i = 1; i < cars.size(); i += 6) tanks.push_back(cars[i].add<Fuel>(static_cast<int>(i)));
    show_some();
    for (std::size_t i = 0; i < cars.size(); i += 3) cars[i].add<Engine>();
    for (int frame = 0; frame < 200; ++frame) bough::traverse(scene.root(), Burn{});
    show_some();
}

int main(int argc, char** /*argv*/) { argc == 1 ? show_small_scene() : show_large_scene(); }
