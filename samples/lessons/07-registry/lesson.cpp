// Lesson 7: the registry leads from text, as in a file or on a command line, to types and objects.
#include <bough/scenegraph/visitor.hpp>

#include <iostream>
#include <string_view>

struct Fuel {
    int litres = 10;
};

struct Refuel : bough::Visitor<Refuel, Fuel> {
    void apply(Fuel& fuel, bough::Visit& at) {
        fuel.litres = 50;
        std::cout << name() << " filled " << at.node().path() << '\n';
    }
};

void look_up(const bough::Registry& registry, std::string_view text) {
    std::cout << text << " -> ";
    try {
        if (const auto entry = registry.find(text)) {
            std::cout << "name " << entry->name << ", type " << entry->type << ", ID " << entry->id << '\n';
        } else {
            std::cout << "nothing\n";
        }
    } catch (const bough::Error& error) {
        std::cout << error.what() << '\n';
    }
}

int main() {
    // [calls]
    bough::Scene scene;
    bough::Registry& registry = scene.registry();
    registry.add<Fuel>("fuel");
    registry.add_system<Refuel>("refuel");

    scene.root().create_child("truck").add<Fuel>();
    const bough::Node second = scene.root().create_child("truck");
    second.set_id("T-2");
    second.add<Fuel>().set_name("tank");

    for (const char* text : {"fuel", "refuel", "tank", "T-2", "truck", "bus"}) look_up(registry, text);
    // [calls]

    std::cout << '\n';
    // [text]
    const auto system = registry.make_system("refuel");  // A std::unique_ptr<bough::System>.
    bough::traverse(scene.find_id("T-2"), *system);
    // [text]
}
