#include <bough/bough.hpp>

#include <iostream>

int main() {
    bough::Scene scene;
    const bough::Node house = scene.root().create_child("house");
    house.create_child("cellar").create_child("torch");
    house.create_child("lamp");

    for (const bough::Node node : scene.root().descendants()) std::cout << node.path() << '\n';
}
