#include "support/tiled.hpp"

#include <bough/systems/physics/physics.hpp>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

TEST_F(Tiled, AMissingTilesetIsAWarningAndItsTilesStay) {
    std::string warning;
    const std::string text =
        tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)" + layer(R"(<data encoding="csv">1,0,0,7</data>)"));
    const Node map = load(folder.write("level.tmx", text), scene.root(),
                          {.on_warning = [&](const std::string& said) { warning = said; }})
                         .front();
    EXPECT_THAT(warning, HasSubstr("\"gone.tsx\" is missing"));
    EXPECT_EQ(map.children().front().get<MapLayer>()->tile_count, 2);
}

TEST_F(Tiled, AClassOrATypeThatNamesAComponentGivesTheObjectOne) {
    for (const std::string key : {"class", "type"}) {
        const Node map = open(
            tmx("<objectgroup><object " + key + R"(="Collider" width="10" height="20"/></objectgroup>)"));
        const Node object = map.children().front().children().front();
        ASSERT_TRUE(object.has<Collider>());
        EXPECT_EQ(object.get<Collider>()->half_extents, (glm::vec2{0.5F, 1}));
    }
}

TEST_F(Tiled, EveryEncodingGivesTheSameUnsignedIdsWithTheirFourFlags) {
    SKIP_WITHOUT(zlib);
    SKIP_WITHOUT(zstd);
    const std::string json =
        R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 10, "tileheight": 10,
                                 "layers": [{"type": "tilelayer", "name": "ground", "width": 2, "height": 2, )";
    for (
        const std::string& text : {
            tmx(layer("<data encoding=\"csv\">\r\n1,0,\r\n2147483650,805306369\r\n</data>")),
            tmx(layer(
                R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="805306369"/></data>)")),
            tmx(layer(R"(<data encoding="base64"> AQAAAAAAAAACAACAAQAAMA== </data>)")),
            tmx(layer(R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBkYGBgMAAuQAtQ==</data>)")),
            tmx(layer(
                R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGRgYGAwDiOnUvEAAAAA==</data>)")),
            tmx(layer(
                R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAACAACAAQAAMA==</data>)")),
            json + R"("data": [1, 0, 2147483650, 805306369]}]})",
            json +
                R"("encoding": "base64", "compression": "zlib", "data": "eJxjZIAAJgaGBkYGBgMAAuQAtQ=="}]})",
        }) {
        const Node ground = open(text).find("ground");

        EXPECT_THAT(ground.get<TileLayer>()->chunks.at(0).ids,
                    testing::ElementsAre(1, 0, TileId::flipped_horizontally | 2,
                                         TileId::flipped_diagonally | TileId::turned_120_degrees | 1))
            << text;
        EXPECT_EQ(ground.get<MapLayer>()->tile_count, 3);
    }
}

TEST_F(Tiled, GroupOffsetsAddWhileOpacityTintAndParallaxMultiply) {
    const Node picture =
        open(
            tmx(R"(<group name="g" offsetx="10" offsety="20" opacity="0.5" tintcolor="#80ff0000" parallaxx="0.5">
        <imagelayer name="i" offsetx="5" opacity="0.5" tintcolor="#336699" parallaxx="0.5"><image source="absent.png"/></imagelayer></group>)"))
            .find("g/i");

    expect_at(picture, {1.5F, -2});
    const MapLayer look = *picture.get<MapLayer>();
    EXPECT_EQ(look.opacity, 0.25F);
    EXPECT_EQ(look.parallax, glm::vec2(0.25F, 1));
    EXPECT_LT(glm::distance(look.tint, glm::vec4(0.2F, 0, 0, 128.0F / 255)), 1e-6F);
    EXPECT_EQ(look.image, "absent.png");
}

TEST_F(Tiled, AnInfiniteMapsChunksMayBeNegativeAndBecomeWallsWithNoNodeForEachTile) {
    const Node map = open(
        tmx(layer(R"(<data encoding="csv"><chunk x="-4" y="-1" width="3" height="1">1,0,0</chunk></data>)"),
            R"(orientation="orthogonal" infinite="1")"),
        {"ground"});
    const Node body = scene.root().create_child();
    body.add<Transform>(glm::vec3{5, 0.5F, 0});
    body.add<Velocity>(glm::vec3{-100, 0, 0});
    body.add(Collider::circle(0.25F));

    traverse(scene.root(), ContinuousPhysics{}, {.dt = 1});

    EXPECT_EQ(map.descendants().size(), 1U);
    expect_at(body, {-2.75F, 0.5F});
    EXPECT_EQ(adjacent_tiles(scene, {-3, -1}), (std::vector<Tile>{{-2, -1}}));
}

TEST_F(Tiled, ObjectsArePlacedByTheirAnchorsAndTurnClockwise) {
    const std::string inside =
        R"(<tileset firstgid="1" name="plain"/><tileset firstgid="9" name="centred" objectalignment="center"/>
        <objectgroup name="o"><properties><property name="wall" type="bool" value="true"/></properties>
          <object name="box" x="10" y="20" width="40" height="20"/>
          <object name="turned" x="10" y="20" width="40" height="20" rotation="90"/>
          <object name="tile" gid="2147483656" x="10" y="20" width="40" height="20"/>
          <object name="middle" gid="12" x="10" y="20" width="40" height="20"/>
          <object name="ball" x="0" y="0" width="20" height="20"><ellipse/></object></objectgroup>)";

    const Node objects = open(tmx(inside)).find("o");

    expect_at(objects.find("box"), {3, -3});
    expect_at(objects.find("turned"), {0, -4});
    expect_at(objects.find("tile"), {3, -1});
    expect_at(objects.find("middle"), {1, -2});
    expect_at(open(tmx(inside, R"(orientation="isometric")")).find("o/tile"), {1, -1});
    EXPECT_EQ(objects.find("box").get<Collider>()->half_extents, glm::vec2(2, 1));
    EXPECT_EQ(objects.find("ball").get<Collider>()->radius, 1);
    EXPECT_TRUE(objects.find("ball").has<Wall>());
    EXPECT_EQ(objects.parent().get<Tilesets>()->set_of(objects.find("tile").get<MapObject>()->tile_id)->name,
              "plain");
}

TEST_F(Tiled, ATemplateUsesItsOwnTilesetAndPathsStartFromTheFileThatNamesThem) {
    std::filesystem::create_directories(folder.path() / "art/more");
    folder.write("art/things.tsx",
                 R"(<tileset name="things" tilewidth="10" tileheight="10"><image source="things.png"/>
        <tile id="4" class="Solid"><properties><property name="hp" type="int" value="1"/><property name="kind" value="crate"/></properties></tile></tileset>)");
    folder.write("art/more/crate.tj",
                 R"({"type": "template", "tileset": {"firstgid": 1, "source": "../things.tsx"},
        "object": {"name": "crate", "gid": 5, "properties": [{"name": "hp", "type": "int", "value": 2}]}})");

    const Node map =
        open(tmx(R"(<tileset firstgid="1" name="other"/><tileset firstgid="100" source="art/things.tsx"/>
        <objectgroup name="o"><object template="art/more/crate.tj"/>
        <object name="big" template="art/more/crate.tj"><properties><property name="hp" type="int" value="3"/></properties></object></objectgroup>)"));

    EXPECT_EQ(map.find("o/crate").get<MapObject>()->tile_id, 104U);
    EXPECT_TRUE(map.find("o/crate").has<Solid>());
    EXPECT_EQ(get_component(map.find("o/crate"), "hp").get<std::int64_t>("value"), 2);
    EXPECT_EQ(get_component(map.find("o/big"), "hp").get<std::int64_t>("value"), 3);
    EXPECT_EQ(get_component(map.find("o/big"), "kind").get<std::string>("value"), "crate");
    EXPECT_EQ(map.get<Tilesets>()->list.at(1).image, "art/things.png");
}

TEST_F(Tiled, PropertiesBecomeComponentsAndTheMapIsSavedWhole) {
    const Node door =
        open(
            tmx(R"(<objectgroup name="o"><object id="7" name="key"/><object name="door" width="10" height="30"><properties>
        <property name="opened by" type="object" value="7"/><property name="name" value="Gate"/>
        <property name="Velocity.linear.y" type="float" value="1.5"/>
        <property name="Collider" type="class" propertytype="Collider"><properties><property name="mask" type="int" value="6"/></properties></property>
        </properties></object></objectgroup>)" +
                layer("<data encoding=\"csv\">1,2,3,4</data>")))
            .find("o/door");
    const Scene again;
    load_text(saved(scene.root()), again.root());

    EXPECT_EQ(get_component(door, "opened by").get<Node>("value").name(), "key");
    EXPECT_EQ(get_component(door, "name").get<std::string>("value"), "Gate");
    EXPECT_EQ(door.get<Velocity>()->linear.y, 1.5F);
    EXPECT_EQ(door.get<Collider>()->mask, 6U);
    EXPECT_EQ(door.get<Collider>()->half_extents, glm::vec2(0.5F, 1.5F));
    EXPECT_EQ(saved(again.root()), saved(scene.root()));
}

TEST_F(Tiled, ADamagedMapNamesTheFileAndThePlace) {
    const std::vector<std::pair<std::string, const char*>> faults{
        {tmx("<layer></lair>"), "level.map:2:10: the XML is damaged"},
        {tmx(layer("<data encoding=\"csv\">1,2,3</data>")),
         R"(level.map:2:1: layer "ground": its size is 4 tiles, and its data has 3)"},
        {tmx(layer("<data encoding=\"csv\">1,2,x,4</data>")), "tile number 3"},
        {tmx(layer(R"(<data encoding="base64" compression="zlib">eJxjZA==</data>)")),
         "the compressed data is damaged"},
        {tmx(layer(R"(<data encoding="base64" compression="zstd">KLUv/SAQ</data>)")),
         "the compressed data is damaged"},
        {tmx(layer(R"(<data encoding="base64">!</data>)")), "not valid base64"},
        {tmx(R"(<layer width="99999999" height="99999999"><data/></layer>)"), "--limit map_side=N"},
        {tmx(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"), "gone.tx\" is missing"},
        {tmx(R"(<objectgroup><object x="left"/></objectgroup>)"),
         R"(level.map:2:14: object: x must be a number, and is "left")"},
        {tmx(R"(<objectgroup><object gid="3"/></objectgroup>)"), "no tileset has the tile 3"},
        {R"({"type": "map", "layers": [{"type": "tiles"}]})", "level.map:1:37: unknown type of layer"},
        {"<html/>", "this is no Tiled map"},
    };
    for (const auto& [text, message] : faults) EXPECT_THAT(refusal(text), HasSubstr(message)) << text;
    EXPECT_THAT(refusal(tmx("<group name=\"Obstacles\"/>"), {"obstacles"}),
                HasSubstr(R"(did you mean "Obstacles"?)"));
}

}  // namespace
