// Shapes and colours for the samples that teach something else, and so have none.
#include <bough/bough.hpp>

#include "presentations.hpp"

namespace {

using bough::make_cuboid;
using bough::make_sphere;

struct Look {
    std::string path;
    std::shared_ptr<const bough::Geometry> shape;  ///< Null keeps the node's own.
    glm::vec3 colour;
    glm::vec3 place{0};  ///< For a node that has no Transform.
};

bough::Presentation dressed(std::vector<Look> looks, bool shows_names = true) {
    const auto dress = [looks = std::move(looks)](bough::Scene& scene) {
        for (const Look& look : looks) {
            if (look.path == "/orbits" && !scene.find(look.path)) scene.root().create_child("orbits");
            const bough::Node node = scene.find(look.path);
            if (!node || node.has<bough::Material>()) continue;
            node.add<bough::Material>(glm::vec4{look.colour, 1})->unlit = node.name() == "sun";
            if (node.name() == "sun") node.add<bough::Light>()->intensity = 150;
            if (look.shape) node.add<bough::Mesh>(look.shape);
            if (!node.has<bough::Transform>()) node.add<bough::Transform>(look.place);
        }
    };
    return {.decorate = dress, .shows_names = shows_names};
}

std::shared_ptr<const bough::Geometry> rings(std::initializer_list<float> radii) {
    bough::Geometry all{"rings"};
    for (const float radius : radii) {
        bough::Primitive& line = all.primitives.emplace_back(bough::Primitive{bough::Topology::line_loop});
        for (int degrees = 0; degrees < 360; degrees += 4) {
            const float angle = glm::radians(static_cast<float>(degrees));
            line.positions.emplace_back(radius * std::cos(angle), 0, radius * std::sin(angle));
        }
    }
    return std::make_shared<const bough::Geometry>(all);
}

constexpr glm::vec3 wood{0.45F, 0.22F, 0.08F};
constexpr glm::vec3 stone{0.3F, 0.32F, 0.35F};
constexpr glm::vec3 red{0.8F, 0.12F, 0.08F};
constexpr glm::vec3 green{0.15F, 0.6F, 0.2F};
constexpr glm::vec3 blue{0.1F, 0.35F, 0.9F};
constexpr glm::vec3 gold{1, 0.65F, 0.1F};

}  // namespace

bough::Presentation view::gravity() {
    return dressed({{"/ship", make_cuboid({6, 1, 2}), wood},
                    {"/ship/mast", make_cuboid({0.15F, 4, 0.15F}), wood, {0.5F, 2.5F, 0}},
                    {"/ship/deck", make_cuboid({2.6F, 0.1F, 1.8F}), gold, {-1.5F, 0.55F, 0}},
                    {"/ship/deck/crate", make_cuboid(glm::vec3{0.7F}), red, {-0.7F, 0.4F, 0}},
                    {"/ship/deck/barrel", make_sphere(0.4F), blue, {0.6F, 0.45F, 0}},
                    {"/rock", make_sphere(1), stone, {5.5F, 0, 0}}});
}

bough::Presentation view::solar_system() {
    return dressed({{"/sun", make_sphere(2), gold},
                    {"/orbits", rings({7, 10, 15}), stone / 2.0F},
                    {"/sun/venus-orbit/venus", make_sphere(0.5F), {0.9F, 0.75F, 0.5F}},
                    {"/sun/earth-orbit/earth", make_sphere(0.55F), blue},
                    {"/sun/earth-orbit/earth/moon-orbit/moon", make_sphere(0.18F), glm::vec3{0.7F}},
                    {"/sun/mars-orbit/mars", make_sphere(0.4F), red}},
                   false);
}

bough::Presentation view::robot_arm() {
    return dressed(
        {{"/base", {}, stone}, {"/base/shoulder/link", {}, gold}, {"/base/shoulder/elbow/link", {}, red}});
}

bough::Presentation view::falling() {
    return dressed({{"/anvil", make_cuboid({1.6F, 0.8F, 0.8F}), stone},
                    {"/parachutist", make_sphere(0.7F), blue},
                    {"/rocket", make_cuboid({0.5F, 2, 0.5F}), red}});
}

bough::Presentation view::spaceships() {
    const auto flag = make_cuboid({1, 0.7F, 0.05F});
    const auto ship = make_cuboid({0.7F, 0.2F, 0.3F});
    return dressed({{"/reds", flag, red, {-5, 3, 0}},
                    {"/blues", flag, blue, {0, 3, 0}},
                    {"/greens", flag, green, {5, 3, 0}},
                    {"/mars", make_sphere(1), red, {-5, 0, 0}},
                    {"/relay", make_cuboid(glm::vec3{0.8F}), blue, {0, 0, 0}},
                    {"/venus", make_sphere(1.2F), green, {5, 0, 0}},
                    {"/kestrel", ship, blue, {-5, -1, 1.5F}},
                    {"/plover", ship, red, {0, -1, 1}},
                    {"/osprey", ship, blue, {4, -1, 1.5F}},
                    {"/heron", ship, red, {6, -1, 1.5F}},
                    {"/swift", ship, green, {-2, -2.5F, 3}}});
}
