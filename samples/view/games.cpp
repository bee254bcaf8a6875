// Each game plays itself until one of its keys is pressed.
#include "../arcade/arcade.hpp"
#include "../pong/world.hpp"
#include "presentations.hpp"

namespace {

using bough::Collider;
using bough::Material;
using bough::Node;

// [keys]
void steer_paddles(bough::Scene& scene, const bough::Keyboard& keys) {
    pong::Controls& controls = *scene.resource<pong::Controls>();
    if (controls.left || keys.axis("S", "W") != 0) controls.left = keys.axis("S", "W");
    if (controls.right || keys.axis("Down", "Up") != 0) controls.right = keys.axis("Down", "Up");
}
// [keys]

/// Gives it a collider that meets nothing, and so is only a shape to draw.
void show_as(Node node, Collider shape, glm::vec4 colour) {
    shape.mask = 0;
    node.add(shape);
    node.add<Material>(colour);
}

template <class Kind>
void shape_all(const bough::Scene& scene, const Collider& shape, glm::vec4 colour) {
    for (const Node node : bough::entities_of<Kind>(scene)) show_as(node, shape, colour);
}

/// Flat things are drawn in pre-order, so this goes first.
Node add_backdrop(bough::Scene& scene, const char* name, glm::vec2 half_size, glm::vec4 colour) {
    const Node backdrop = scene.root().create_child(name);
    backdrop.move_before(scene.root().first_child());
    show_as(backdrop, Collider::box(half_size), colour);
    return backdrop;
}

void draw_court(bough::Scene& scene) {
    shape_all<pong::Paddle>(scene, Collider::box({0.12F, pong::paddle_reach}), {0.9F, 0.9F, 0.9F, 1});
    shape_all<pong::Ball>(scene, Collider::circle(0.16F), {1, 0.7F, 0.1F, 1});
    shape_all<pong::Spark>(scene, Collider::circle(0.05F), {1, 0.25F, 0.05F, 1});
    if (scene.find("court")) return;

    add_backdrop(scene, "net", {0.03F, pong::half_height}, {0.1F, 0.25F, 0.22F, 1});
    add_backdrop(scene, "court", {pong::half_width, pong::half_height + 0.16F}, {0.01F, 0.06F, 0.05F, 1});
}

void move_joystick(bough::Scene& scene, const bough::Keyboard& keys) {
    arcade::Joystick& stick = *scene.resource<arcade::Joystick>();
    const glm::vec2 way = glm::sign(glm::vec2{keys.axis("Left", "Right") + keys.axis("A", "D"),
                                              keys.axis("Down", "Up") + keys.axis("S", "W")});
    stick.jump = keys.pressed.contains("Space");
    if (stick.direction || stick.jump || way != glm::vec2{0}) stick.direction = way;
}

void colour_level(bough::Scene& scene) {
    if (scene.find("floor")) return;
    const bough::TileMap& map = *scene.at("/map").get<const bough::TileMap>();
    const glm::vec2 half = glm::vec2{map.width, map.height} / 2.0F;
    add_backdrop(scene, "floor", half, {0.025F, 0.03F, 0.05F, 1})
        .add<bough::Transform>(glm::vec3{half.x, -half.y, 0});

    for (const Node node : scene.root().children()) {
        if (node.has<Material>() || node.has<bough::Wall>() || !node.has<bough::Transform>()) continue;
        glm::vec4 colour{0.8F, 0.12F, 0.1F, 1};
        if (node.has<arcade::Hero>()) colour = {0.1F, 0.55F, 0.9F, 1};
        if (node.has<arcade::Coin>()) colour = {1, 0.7F, 0.1F, 1};
        node.add<Material>(colour);
        if (!node.has<Collider>()) show_as(node.create_child("figure"), Collider::circle(0.4F), colour);
    }
}

}  // namespace

bough::Presentation view::pong() {
    const auto score = [](const bough::Scene& scene) {
        const pong::Score& points = *scene.resource<const pong::Score>();
        return "W/S      " + std::to_string(points.left) + " : " + std::to_string(points.right) +
               "      Up/Down";
    };
    return {.on_keys = steer_paddles, .decorate = draw_court, .caption = score};
}

bough::Presentation view::arcade() {
    const auto coins = [](const bough::Scene& scene) {
        const Node hero = scene.at("/hero");
        return "Coins: " + std::to_string(hero.get<const arcade::Purse>()->coins) + "      Arrows: move" +
               (hero.has<bough::Jumper>() ? "      Space: jump" : "");
    };
    return {.on_keys = move_joystick, .decorate = colour_level, .caption = coins};
}
