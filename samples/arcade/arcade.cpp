#include "arcade.hpp"

namespace arcade {
namespace {

template <class... Flags>
void add_layer(bough::Node map, const char* name, const std::vector<std::string>& rows, char mark) {
    bough::TileChunk chunk{.width = static_cast<int>(rows[0].size())};
    for (const std::string& row : rows) {
        for (const char letter : row) chunk.ids.push_back(letter == mark ? 1 : 0);
    }
    if (std::ranges::count(chunk.ids, 1) == 0) return;
    const bough::Node layer = map.create_child(name);
    layer.add(bough::TileLayer{{chunk}});
    (layer.add<Flags>(), ...);
}

}  // namespace

void register_shared(bough::Registry& registry) {
    registry.add<Hero>();
    registry.add<Coin>();
    registry.add<Purse>();
    registry.add<Joystick>();
    registry.add_system<Pickups>("pickups");
}

bough::Node place_on(bough::Scene& scene, const char* name, bough::Tile tile) {
    return scene.root()
        .create_child(name)
        .add<bough::Transform>(glm::vec3{bough::centre_of(scene, tile), 0})
        .node();
}

bough::Node build_level(bough::Scene& scene, const std::vector<std::string>& rows) {
    scene.add_resource<Joystick>();
    const bough::Node map = scene.root().create_child("map");
    const bough::TileMap size{.width = static_cast<int>(rows[0].size()),
                              .height = static_cast<int>(rows.size())};
    map.add(size);
    add_layer<bough::Wall>(map, "walls", rows, '#');
    add_layer<bough::Wall, bough::OneWay>(map, "ledges", rows, '=');
    add_layer<bough::Ladder>(map, "ladders", rows, 'H');

    bough::Node hero;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (rows[y][x] == 'o')
                place_on(scene, "coin", {x, y}).add<Coin>().node().add(bough::Collider::circle(0.25F));
            if (rows[y][x] == '@') hero = place_on(scene, "hero", {x, y});
        }
    }
    hero.add<Hero>();
    hero.add<Purse>();
    return hero;
}

std::vector<bough::Tile> route_to_a_coin(bough::Node hero) {
    std::optional<std::vector<bough::Tile>> best;
    for (const bough::Node coin : bough::entities_with<Coin>(hero.scene())) {
        auto route = bough::find_route(hero.scene(), bough::tile_of(hero), bough::tile_of(coin));
        if (route && (!best || route->size() < best->size())) best = std::move(route);
    }
    return best.value_or(std::vector<bough::Tile>{});
}

}  // namespace arcade
