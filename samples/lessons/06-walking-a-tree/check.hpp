// What exercise 6 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/scenegraph/visitor.hpp>

#include <glm/ext/matrix_transform.hpp>

struct Placement {
    glm::mat4 local;  ///< From this node's space to its parent's.
};

struct Closed {};

struct Sprite {
    float drawn_at = -1;  ///< The world's x, or -1 if it has not been drawn.
};

template <class Draw>
int check() {
    return Report::run([](Report& report) {
        const auto shift = [](float x) { return Placement{glm::translate(glm::mat4{1}, {x, 0, 0})}; };
        bough::Scene scene;
        const bough::Node cart = scene.root().create_child("cart");
        cart.add(Placement{glm::scale(shift(100).local, glm::vec3{2})});
        cart.create_child("wheel").add(shift(1));
        cart.create_child("seat").add(shift(5));
        cart.create_child("flag");
        cart.create_child("crate").add<Closed>().node().create_child("gold");
        scene.root().create_child("tree").add(shift(7));
        for (const bough::Node node : scene.root().descendants()) node.add<Sprite>();

        bough::traverse(scene.root(), Draw{});

        const auto x_of = [&](const char* path) { return scene.at(path).get<const Sprite>()->drawn_at; };
        report.expect("the cart is at 100, and doubles all that is in it", x_of("/cart"), 100);
        report.expect("its wheel is at 100 + 2 * 1", x_of("/cart/wheel"), 102);
        report.expect("its seat is at 100 + 2 * 5, wherever the wheel is", x_of("/cart/seat"), 110);
        report.expect("its flag has no Placement, so is where the cart is", x_of("/cart/flag"), 100);
        report.expect("its Closed crate is drawn", x_of("/cart/crate"), 100);
        report.expect("the gold in that crate is not", x_of("/cart/crate/gold"), -1);
        report.expect("the tree, outside the cart, is at 7", x_of("/tree"), 7);
    });
}
