// How exercise 6 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

Placement shift(int x) { return {glm::translate(glm::mat4{1}, {static_cast<float>(x), 0, 0})}; }

void give_all_sprites(const bough::Scene& scene) {
    for (const bough::Node node : scene.root().descendants()) node.add<Sprite>();
}

int x_of(const bough::Scene& scene, const char* path) {
    return static_cast<int>(scene.at(path).get<const Sprite>()->drawn_at);
}

void check_matrices(Report& report) {
    const int at = report.pick(100, 50, 200);
    const int wheel = report.pick(1, 1, 20);
    const int seat = report.pick(5, 1, 20);
    const int tree = report.pick(7, 1, 40);
    bough::Scene scene;
    const bough::Node cart = scene.root().create_child("cart");
    cart.add(Placement{glm::scale(shift(at).local, glm::vec3{2})});
    cart.create_child("wheel").add(shift(wheel));
    cart.create_child("seat").add(shift(seat));
    cart.create_child("flag");
    scene.root().create_child("tree").add(shift(tree));
    give_all_sprites(scene);

    bough::traverse(scene.root(), Draw{});
    report.expect(text("the cart is at ", at, ", and doubles all that is in it"), x_of(scene, "/cart"), at);
    report.expect(text("its wheel is at ", at, " + 2 * ", wheel), x_of(scene, "/cart/wheel"), at + 2 * wheel);
    report.expect(text("its seat is at ", at, " + 2 * ", seat, ", wherever the wheel is"),
                  x_of(scene, "/cart/seat"), at + 2 * seat);
    report.expect("its flag has no Placement, so is where the cart is", x_of(scene, "/cart/flag"), at);
    report.expect(text("the tree, outside the cart, is at ", tree), x_of(scene, "/tree"), tree);
}

void check_closed(Report& report) {
    const int at = report.pick(100, 50, 200);
    bough::Scene scene;
    const bough::Node cart = scene.root().create_child("cart").add(shift(at)).node();
    cart.create_child("crate").add<Closed>().node().create_child("gold");
    cart.create_child("flag");
    give_all_sprites(scene);

    bough::traverse(scene.root(), Draw{});
    report.expect("a Closed crate is drawn", x_of(scene, "/cart/crate"), at);
    report.expect("the gold in that crate is not", x_of(scene, "/cart/crate/gold"), -1);
    report.expect("the flag after that crate is", x_of(scene, "/cart/flag"), at);
}

std::vector<Part> parts() { return {{"matrices", 2, check_matrices}, {"Closed", 1, check_closed}}; }

}  // namespace checking
