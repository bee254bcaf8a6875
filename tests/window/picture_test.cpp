#include "window/picture.hpp"
#include "cli/command.hpp"

#include <bough/components/tile_map.hpp>

namespace {

using namespace pictures;
using testing::HasSubstr;

TEST_F(Picture, TheNearerOfTwoMeshesHidesTheOtherWhicheverComesFirst) {
    add_square({-1, 0, 1}, {1, 0, 0, 1});
    add_square({1, 0, 0}, {0, 1, 0, 1});
    add_square({1, 3, 2}, {0, 0, 1, 1});

    take(camera);

    EXPECT_EQ(at(50, 55), red);
    EXPECT_EQ(at(70, 55), green);
    EXPECT_EQ(at(50, 35), blue);
    EXPECT_EQ(at(5, 95), background);
}

TEST_F(Picture, ATextureIsUprightAndABadOneIsAWarning) {
    const std::string png = four_colours();
    const auto* first = reinterpret_cast<const std::byte*>(png.data());
    add_square({-2.5F, 0, 0}, glm::vec4{1}).get<Material>()->texture =
        std::make_shared<const Texture>(Texture{.image = {first, first + png.size()}, .smooth = false});
    add_square({2.5F, 0, 0}, {0, 1, 0, 1}).get<Material>()->texture = std::make_shared<const Texture>();

    take(camera);

    EXPECT_THAT(quarters(25, 50, 10), testing::ElementsAre(red, green, blue, white));
    EXPECT_EQ(at(75, 50), green);
    EXPECT_THAT(warnings, HasSubstr("no PNG or JPEG"));
}

TEST_F(Picture, AMirrorImageKeepsItsFrontAndABackIsHidden) {
    add_square({-2.5F, 0, 0}, {1, 0, 0, 1}).get<Transform>()->scale.x = -1;
    add_square({2.5F, 0, 0}, {0, 1, 0, 1}).get<Transform>()->rotation = {0, 0, 1, 0};

    take(camera);

    EXPECT_EQ(at(25, 50), red);
    EXPECT_EQ(at(75, 50), background);
}

TEST_F(Picture, ASurfaceIsBrighterNearALightAndTakesItsColour) {
    add_square({0, 0, 0}, glm::vec4{1}).get<Material>()->unlit = false;
    const Node lamp = scene.root().create_child();
    lamp.add<Transform>(glm::vec3{-1.5F, 1.5F, 1});
    lamp.add<Light>()->colour = {0, 0, 1};

    take(camera);

    EXPECT_GT(at(33, 38) & 255, (at(65, 65) & 255) + 40);
    EXPECT_EQ(at(33, 38) >> 8, at(65, 65) >> 8);
}

TEST_F(Picture, ASkinnedMeshIsWhereItsJointIs) {
    const Node joint = scene.root().create_child().add<Transform>(glm::vec3{2.5F, 0, 0}).node();
    add_square({-2.5F, 0, 0}, {1, 0, 0, 1}, std::vector<Influence>(4)).add<Skin>()->joints = {{joint}};

    take(camera);

    EXPECT_EQ(at(25, 60), background);
    EXPECT_EQ(at(70, 60), red);
}

TEST_F(Picture, ABareNodeIsAxesJoinedToItsParent) {
    const Node parent = scene.root().create_child().add<Transform>(glm::vec3{-4, -0.05F, 0}).node();
    parent.create_child().add<Transform>(glm::vec3{8, 0, 0});

    take(camera);

    EXPECT_NE(at(50, 50), background);
    EXPECT_GT(at(92, 50) >> 16, 2 * (at(92, 50) & 255));  // The child's X axis is red.
    EXPECT_EQ(at(50, 40), background);
}

TEST_F(Picture, TilesAreFlippedAsTheirIdsSayTheDiagonalFirst) {
    four_colours();

    show_map("four.png", "1, 2147483649, 1073741825, 2684354561");

    EXPECT_THAT(quarters(25, 25, 10), testing::ElementsAre(red, green, blue, white));
    EXPECT_THAT(quarters(75, 25, 10), testing::ElementsAre(green, red, white, blue));
    EXPECT_THAT(quarters(25, 75, 10), testing::ElementsAre(blue, white, red, green));
    EXPECT_THAT(quarters(75, 75, 10),
                testing::ElementsAre(blue, red, white, green));  // A quarter turn clockwise.
}

TEST_F(Picture, OnAHexagonalMapTheDiagonalFlagIsATurnOf60Degrees) {
    four_colours();
    show_map("four.png", "536870913, 0, 0, 0");
    scene.at("/map").get<TileMap>()->orientation = "hexagonal";

    take(camera);

    EXPECT_EQ(at(25, 12), red);
    EXPECT_EQ(at(38, 25), green);
    EXPECT_EQ(at(12, 25), blue);
}

TEST_F(Picture, TilesWithoutTheirImageArePlainColours) {
    show_map("gone.png", "1, 2, 0, 1");

    EXPECT_EQ(at(25, 25), at(75, 75));
    EXPECT_NE(at(25, 25), at(75, 25));
    EXPECT_NE(at(25, 25), background);
    EXPECT_EQ(at(25, 75), background);
    EXPECT_THAT(warnings, HasSubstr("gone.png"));
}

TEST_F(Picture, AnIsometricMapSlantsItsTilesAndObjectsAlike) {
    support::load_text(R"(<map orientation="isometric" width="2" height="1" tilewidth="4" tileheight="2">
        <layer width="2" height="1"><data>0,1</data></layer>
        <objectgroup><object x="0" y="2" width="2" height="2"/></objectgroup></map>)",
                       scene.root());
    camera.get<Camera>()->half_height = 1;

    take(camera);

    EXPECT_NE(at(75, 75), background);  // The tile, down and to the right.
    EXPECT_NE(at(25, 75), background);  // The object, down and to the left.
    EXPECT_EQ(at(50, 60), background);
    EXPECT_EQ(at(95, 65), background);
}

TEST_F(Picture, AnImageLayerAndATileObjectShowTheirImages) {
    four_colours();
    load(folder.write("map.tmx", R"(<map orientation="orthogonal" tilewidth="1" tileheight="1">
        <tileset firstgid="1"><tile id="0"><image source="four.png"/></tile></tileset>
        <imagelayer><image source="four.png"/></imagelayer>
        <objectgroup><object gid="1" x="-4" y="0" width="4" height="4"/></objectgroup></map>)"),
         scene.root());

    take(camera);

    EXPECT_THAT(quarters(60, 60, 5), testing::ElementsAre(red, green, blue, white));
    EXPECT_THAT(quarters(30, 30, 10), testing::ElementsAre(red, green, blue, white));
}

TEST_F(Picture, ANameIsWrittenBesideItsNodeAndACaptionAtTheTop) {
    add_square({-2, -2, 0}, {1, 0, 0, 1}).set_name("square");
    const auto has_white = [&](int top, int bottom) {
        for (int pixel = 100 * top; pixel < 100 * bottom; ++pixel) {
            if (at(pixel % 100, pixel / 100) == white) return true;
        }
        return false;
    };

    take(camera, {.shows_names = true});
    EXPECT_TRUE(has_white(70, 95));
    EXPECT_FALSE(has_white(0, 30));

    take(camera, {.caption = [](const Scene& /*scene*/) { return "Zoë"; }});
    EXPECT_FALSE(has_white(70, 95));
    EXPECT_TRUE(has_white(0, 30));
}

TEST_F(Picture, ASceneOfAnySizeAndPlaceIsFramed) {
    for (const float size : {0.001F, 1.0F, 10'000.0F}) {
        const Node square = add_square(size * glm::vec3{30, -20, 10}, {1, 0, 0, 1});
        square.get<Transform>()->scale = glm::vec3{size};

        take({});

        EXPECT_THAT(quarters(50, 50, 15), testing::Each(red)) << size;
        EXPECT_THAT(quarters(50, 50, 48), testing::Each(background)) << size;
        square.destroy();
    }
}

TEST_F(Picture, TheCommandRunsItsFramesBeforeItTakesThePicture) {
    add_square({-2.5F, 0, 0}, {1, 0, 0, 1}).add<Velocity>(glm::vec3{1, 0, 0});
    const Program program{.window = [](const Viewing& viewing) { show_window(viewing); }};

    const auto outcome =
        support::command({"view", "-", "--system", "movement", "--frames", "5", "--dt", "1", "--camera",
                          "/camera", "--size", "100x100", "--screenshot", folder.path() / "late.png"},
                         support::saved(scene.root()), program);

    ASSERT_EQ(outcome.status, 0) << outcome.err;
    read("late.png");
    EXPECT_EQ(at(25, 50), background);
    EXPECT_EQ(at(75, 50), red);
}

class MapPicture : public Picture {
protected:
    /// Two cells by two fill the picture. Tiles 1 to 4 are the four colours, each as large as a cell unless
    /// `set` says.
    Node show(const std::string& inside, const std::string& attributes = "",
              const std::string& set = R"(tilerendersize="grid")") {
        four_colours();
        const Node map =
            load(folder.write(
                     "map.tmx",
                     "<map " + attributes +
                         R"( orientation="orthogonal" width="2" height="2" tilewidth="2" tileheight="2">
            <tileset firstgid="1" tilewidth="1" tileheight="1" columns="2" )" +
                         set + R"(><image source="four.png"/>
            <tile id="3"><animation><frame tileid="3" duration="10"/><frame tileid="0" duration="900"/></animation></tile></tileset>)" +
                         inside + "</map>"),
                 scene.root())
                .at(0);
        camera.get<Camera>()->half_height = 1;
        camera.get<Transform>()->translation = {1, -1, 50};
        take(camera);
        return map;
    }

    static std::string tiles(const std::string& ids, const std::string& attributes = "") {
        return R"(<layer width="2" height="2" )" + attributes + R"(><data encoding="csv">)" + ids +
               "</data></layer>";
    }
};

TEST_F(MapPicture, LowerObjectsAreInFrontUnlessTheLayerSaysByIndex) {
    const std::string objects =
        R"(><object gid="1" y="4" width="4" height="3"/><object gid="2" y="3" width="4" height="3"/></objectgroup>)";

    show("<objectgroup" + objects).destroy();
    EXPECT_EQ(at(50, 50), red);

    show(R"(<objectgroup draworder="index")" + objects);
    EXPECT_EQ(at(50, 50), green);
}

TEST_F(MapPicture, TheRenderOrderDecidesBetweenTilesThatOverlap) {
    const std::string tall =
        R"(<tileset firstgid="9" tilewidth="2" tileheight="2"><tileoffset y="-2"/><image source="four.png"/></tileset>)" +
        tiles("1,0,9,0");

    show(tall).destroy();
    EXPECT_EQ(at(37, 12), green);

    show(tall, R"(renderorder="right-up")");
    EXPECT_EQ(at(37, 12), red);
}

TEST_F(MapPicture, ATileMayBePartOfItsOwnImage) {
    show(
        R"(<tileset firstgid="9" tilerendersize="grid"><tile id="0" x="0" y="1" width="1" height="1"><image source="four.png"/></tile></tileset>)" +
        tiles("9,0,0,0"));

    EXPECT_THAT(quarters(25, 25, 12), testing::Each(blue));
}

TEST_F(MapPicture, AnImageRepeatsAndItsKeyShowsTheBackground) {
    show(R"(<imagelayer repeatx="1"><image source="four.png" trans="00ff00"/></imagelayer>)",
         R"(backgroundcolor="#804020")");

    EXPECT_THAT(quarters(75, 25, 12), testing::ElementsAre(red, 0x804020, blue, white));
    EXPECT_EQ(at(12, 62), 0x804020U);
}

TEST_F(MapPicture, ParallaxShiftsALayerByTheViewsDistanceFromTheOrigin) {
    show(tiles("1,0,0,0", R"(parallaxx="0")")).destroy();
    EXPECT_THAT(quarters(50, 50, 25), testing::ElementsAre(background, red, background, background));

    show(tiles("1,0,0,0", R"(parallaxx="0")"), R"(parallaxoriginx="2")");
    EXPECT_EQ(at(25, 25), red);
}

TEST_F(MapPicture, AnAnimatedTileMovesOnWithTheFrames) {
    show(tiles("4,0,0,0"));
    EXPECT_EQ(at(25, 25), white);

    show_window({.from = scene.root(),
                 .frames = 2,
                 .screenshot = folder.path() / "shot.png",
                 .width = 100,
                 .height = 100,
                 .camera = camera,
                 .folder = folder.path()});
    read("shot.png");

    EXPECT_EQ(at(25, 25), red);
}

TEST_F(MapPicture, ShiftedColumnsAreInFrontOfTheirRow) {
    show(tiles("1,2,0,0"), R"(orientation="staggered" staggeraxis="x" staggerindex="even")");

    EXPECT_EQ(at(37, 37), red);
    EXPECT_EQ(at(37, 12), green);
}

TEST_F(Picture, InstancesAreDrawnAndWhatIsHiddenIsNot) {
    add_square({0, 0, 0}, {1, 0, 0, 1})
        .add(MeshInstances{{{.translation = {-3, 3, 0}}, {.translation = {3, -3, 0}, .scale = {-1, 1, 1}}}});
    add_square({3, 3, 0}, {0, 1, 0, 1}).add(NodeVisibility{false});

    take(camera);

    EXPECT_THAT(quarters(50, 50, 30), testing::ElementsAre(red, background, background, red));
}

TEST_F(Picture, AMorphedMeshOnAMirroredSkinShowsItsFront) {
    const Node joint = scene.root()
                           .create_child()
                           .add<Transform>(glm::vec3{0}, glm::quat{1, 0, 0, 0}, glm::vec3{-1, 1, 1})
                           .node();
    const Node body = add_square({0, 0, 0}, {1, 0, 0, 1}, std::vector<Influence>(4));
    Geometry geometry = *body.get<Mesh>()->geometry;
    geometry.primitives[0].targets = {{std::vector<glm::vec3>(4, {6, 6, 0})}};
    body.add<Mesh>(std::make_shared<const Geometry>(geometry));
    body.add<Skin>()->joints = {{joint}};
    body.add(MorphWeights{{0.5F}});

    take(camera);

    EXPECT_THAT(quarters(50, 50, 30), testing::ElementsAre(red, background, background, background));
}

}  // namespace
