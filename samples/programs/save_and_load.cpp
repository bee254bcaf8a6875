// A described component is saved with the scene, and its references follow each copy.
#include <bough/bough.hpp>

#include <iostream>
#include <sstream>

struct Chase {
    bough::Node prey;
    float speed = 1;
};
BOOST_DESCRIBE_STRUCT(Chase, (), (prey, speed))

int main() {
    bough::Scene scene;  // Using a type registers it; to load first, call registry().add<Chase>().
    const bough::Node room = scene.root().create_child("room");
    const bough::Node mouse = room.create_child("mouse");
    room.create_child("cat").add<Chase>(mouse, 2.5F);

    std::stringstream file;  // Or a path.
    bough::save(room, file);
    std::cout << file.str();

    const bough::Node copy = bough::load(file, scene.root()).front();
    std::cout << copy.find("cat").get<const Chase>()->prey.path() << '\n';
}
