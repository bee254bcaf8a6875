// What a tileset says of its tiles, and what the physics makes of that.
#include "support/tiled.hpp"

#include <bough/systems/physics/physics.hpp>

namespace {

using namespace bough;
using namespace support;

/// Tile 1 is a wall in its lower left, tile 2 in two posts, and tile 3 all over. Tile 11 is three cells high.
const std::string shaped_tiles = R"(<tileset firstgid="1" tilewidth="10" tileheight="10">
    <tile id="0" type="Lava"><properties><property name="heat" type="int" value="600"/></properties>
      <objectgroup><object x="0" y="6" width="5" height="4"/></objectgroup>
      <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation></tile>
    <tile id="1"><objectgroup><object width="2" height="10"/><object x="8" width="2" height="10"/></objectgroup></tile></tileset>
    <tileset firstgid="11" tilewidth="10" tileheight="30"><tileoffset x="10" y="0"/>
    <tile id="0"><objectgroup><object width="10" height="10"><ellipse/></object></objectgroup></tile></tileset>)";

class TiledTiles : public Tiled {
protected:
    static std::string map_of(std::uint32_t id) {
        return tmx(shaped_tiles + layer("<data encoding=\"csv\">" + std::to_string(id) + ",0,0,0</data>"));
    }

    /// The first cell's corners, clockwise from the top left: `#` for a wall.
    std::string corners() const {
        std::string found;
        for (const glm::vec2 point : {glm::vec2{0.1F, -0.1F}, {0.9F, -0.1F}, {0.9F, -0.9F}, {0.1F, -0.9F}})
            found += colliders_at(scene, point).empty() ? '.' : '#';
        return found;
    }
};

TEST_F(TiledTiles, KeepTheirClassesPropertiesAndAnimations) {
    const Tilesets sets = *open(map_of(1)).get<Tilesets>();

    const TileInfo& lava = *sets.info_of(1 | TileId::flipped_vertically);
    EXPECT_EQ(lava.type, "Lava");
    EXPECT_EQ(std::get<std::int64_t>(find_property(lava.properties, "heat")->value), 600);
    EXPECT_EQ(sets.info_of(3), nullptr);
    EXPECT_EQ(sets.shown_at(1, 0.05), 2U);
    EXPECT_EQ(sets.shown_at(1 | TileId::flipped_vertically, 0.35), 3 | TileId::flipped_vertically);
    EXPECT_EQ(sets.shown_at(1, 0.45), 2U);
}

TEST_F(TiledTiles, AShapeFlipsWithItsTileInALayerAndOnAnObject) {
    for (const auto& [id, expected] : {std::pair{1U, "...#"},
                                       {1 | TileId::flipped_horizontally, "..#."},
                                       {1 | TileId::flipped_vertically, "#..."},
                                       {1 | TileId::flipped_diagonally, ".#.."},
                                       {3U, "####"}}) {
        const std::string object = R"(<objectgroup name="ground"><object y="10" gid=")" + std::to_string(id) +
                                   R"("/></objectgroup>)";
        for (const std::string& text : {map_of(id), tmx(shaped_tiles + object)}) {
            const Node map = open(text, {"ground"});
            EXPECT_EQ(corners(), expected) << text;
            map.destroy();
        }
    }
}

TEST_F(TiledTiles, AShapeMayLieOutsideItsCell) {
    open(map_of(11), {"ground"});

    EXPECT_EQ(corners(), "....");
    EXPECT_NEAR(cast_ray(scene, {1.5F, 9}, {1.5F, 0}).value_or(RayHit{}).point.y, 2, 1e-5F);
    EXPECT_TRUE(colliders_at(scene, {1.05F, 1.95F}).empty());
}

TEST_F(TiledTiles, WholeTilesCanBeAskedForAndTheChoiceChanged) {
    const Node map =
        load(folder.write("level.tmx", map_of(1)), scene.root(), {.walls = {"ground"}, .whole_tiles = true})
            .at(0);
    EXPECT_EQ(corners(), "####");

    map.find("ground").get<TileLayer>()->whole_tiles = false;
    EXPECT_EQ(corners(), "...#");

    map.get<Tilesets>()->list[0].tiles[0].shapes[0].middle = {7.5F, 2};
    EXPECT_EQ(corners(), ".#..");
}

TEST_F(TiledTiles, AWallObjectHasEachOfItsTilesShapes) {
    open(tmx(shaped_tiles + R"(<objectgroup name="ground"><object y="10" gid="2"/></objectgroup>)"),
         {"ground"});

    EXPECT_EQ(corners(), "####");
    EXPECT_TRUE(colliders_at(scene, {0.5F, -0.5F}).empty());
}

TEST_F(TiledTiles, AMoverWithAShapeOffItsMiddleLandsOnThatShape) {
    const Node map = open(
        tmx(shaped_tiles + layer(R"(<data encoding="csv">0,0,1,0</data>)") +
            R"(<objectgroup name="o"><object name="it" type="Collider" y="0" gid="1073741825"/></objectgroup>)"),
        {"ground"});
    map.find("o/it").add<Velocity>(glm::vec3{0, -9, 0});

    traverse(scene.root(), SimplePhysics{}, {.dt = 1});

    expect_at(map.find("o/it"), {0.5F, -1.7F});
}

TEST_F(TiledTiles, ACapsuleIsExactAndAnEllipseIsReported) {
    const Node map = open(
        tmx(R"(<objectgroup name="ground"><object name="pill" width="10" height="30"><capsule/></object></objectgroup>)"),
        {"ground"});
    EXPECT_EQ(map.find("ground/pill").get<Collider>()->radius, 0.5F);
    EXPECT_EQ(map.find("ground/pill").get<Collider>()->half_extents, glm::vec2(0, 1));
    EXPECT_EQ(warnings, "");

    open(
        tmx(R"(<objectgroup name="ground"><object width="10" height="30"><ellipse/></object></objectgroup>)"),
        {"ground"});

    EXPECT_THAT(warnings, testing::HasSubstr("1 of its objects collide as the shape around them"));
}

TEST_F(TiledTiles, ATilesPolygonIsAWallThatFlipsWithIt) {
    const std::string wedge =
        R"(<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0"><objectgroup>
        <object y="10"><polygon points="0,0 10,0 10,-5"/></object></objectgroup></tile></tileset>)";
    for (const auto& [id, covered] :
         {std::pair{"1", "..#."}, {"2147483649", "...#"}, {"1073741825", ".#.."}, {"3758096385", "#..."}}) {
        for (const std::string& use : {layer(R"(<data encoding="csv">)" + std::string{id} + ",0,0,0</data>"),
                                       R"(<objectgroup name="ground"><object y="10" gid=")" +
                                           std::string{id} + R"("/></objectgroup>)"}) {
            const Node map = open(tmx(wedge + use), {"ground"});
            EXPECT_EQ(corners(), covered) << use;
            map.destroy();
        }
    }
    EXPECT_EQ(warnings, "");
}

TEST_F(TiledTiles, APolygonObjectIsExactThoughItIsConcaveOrTurnedAndSoIsAPolyline) {
    open(tmx(R"(<objectgroup name="ground">
        <object><polygon points="0,0 3,0 3,7 10,7 10,10 0,10"/></object>
        <object x="50" rotation="90"><polygon points="0,0 20,0 20,10"/></object>
        <object x="100"><polyline points="0,0 10,10 30,0"/></object></objectgroup>)"),
         {"ground"});
    const auto height_at = [&](float x) {
        return cast_ray(scene, {x, 5}, {x, -5}).value_or(RayHit{}).point.y;
    };

    EXPECT_EQ(corners(), "#.##");
    EXPECT_NEAR(height_at(4.5F), -1, 1e-5F);
    EXPECT_NEAR(height_at(10.25F), -0.25F, 1e-5F);
    EXPECT_NEAR(height_at(12), -0.5F, 1e-5F);
    EXPECT_EQ(warnings, "");
}

}  // namespace
