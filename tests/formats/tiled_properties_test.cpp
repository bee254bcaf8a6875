// A map's custom properties and classes.
#include "support/tiled.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/query/query.hpp>

namespace tiled_properties {

struct Goblin {
    int health = 1;
    std::string cry;
    bough::Node boss;
    std::vector<int> stops;
};
BOOST_DESCRIBE_STRUCT(Goblin, (), (health, cry, boss, stops))

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

std::string property(const std::string& name, const std::string& type, const std::string& value) {
    return "<property name=\"" + name + "\" type=\"" + type + "\" value=\"" + value + "\"/>";
}

std::string of_class(const std::string& name, const std::string& type, const std::string& members) {
    return "<property name=\"" + name + R"(" type="class" propertytype=")" + type + "\"><properties>" +
           members + "</properties></property>";
}

class TiledProperties : public Tiled {
protected:
    /// The one object of a new map.
    Node object(const std::string& properties, const std::string& attributes = "") {
        return open(tmx(R"(<objectgroup name="o"><object id="7" name="it" x="10" y="20" )" + attributes +
                        "><properties>" + properties + "</properties></object></objectgroup>"))
            .find("o/it");
    }

    template <class T>
    static T field(Node node, const std::string& type, const std::string& name = "value") {
        return get_component(node, type).get<T>(name);
    }

    static CustomProperty aside(Node node, const std::string& name) {
        const CustomProperty* found = find_property(node.get<CustomProperties>()->list, name);
        return found != nullptr ? *found : CustomProperty{"missing"};
    }
};

TEST_F(TiledProperties, TwoMapsKeepTheirOwnValuesInEitherOrder) {
    const std::string first = property("speed", "int", "3") + property("locked", "bool", "true") +
                              of_class("loot", "Coins", property("gold", "int", "5"));
    const std::string second = property("speed", "float", "0.5") + property("locked", "bool", "false") +
                               of_class("loot", "Potion", property("heals", "int", "9"));
    for (const bool is_reversed : {false, true}) {
        scene = Scene{};
        Node a = object(is_reversed ? second : first);
        Node b = object(is_reversed ? first : second);
        if (is_reversed) std::swap(a, b);
        const Scene again;
        load_text(saved(scene.root()), again.root());

        EXPECT_EQ(field<std::int64_t>(a, "speed"), 3);
        EXPECT_EQ(field<double>(b, "speed"), 0.5);
        EXPECT_TRUE(field<bool>(a, "locked"));
        EXPECT_FALSE(field<bool>(b, "locked"));
        EXPECT_EQ(field<std::int64_t>(a, "loot", "gold"), 5);
        EXPECT_EQ(field<std::int64_t>(b, "loot", "heals"), 9);
        EXPECT_EQ(saved(again.root()), saved(scene.root()));
    }
    EXPECT_EQ(warnings, "");
}

TEST_F(TiledProperties, AQueryGoesOnWorkingWhenALaterMapWidensItsType) {
    object(property("speed", "int", "3"));
    Query fast{scene, "speed($n), $n.speed.value > :least"};
    fast.bind("least", std::int64_t{2});
    EXPECT_EQ(fast.count(), 1U);

    object(property("speed", "float", "2.5"));

    EXPECT_EQ(fast.count(), 2U);
}

TEST_F(TiledProperties, AMapThatIsRefusedWidensNothing) {
    object(property("speed", "int", "3"));
    const std::string before = saved(scene.root());

    EXPECT_THROW(
        open(tmx("<properties>" + property("speed", "float", "0.5") + "</properties>"), {"no such layer"}),
        Error);

    EXPECT_EQ(saved(scene.root()), before);
}

TEST_F(TiledProperties, AValueThatItsFieldCannotHoldIsKeptAsideWithAWarning) {
    const Node safe = object(property("code", "int", "9007199254740993"));
    const Node door =
        object(property("code", "string", "sesame") + property("RigidBody.mass", "string", "heavy"));
    const Node dial = object(property("code", "float", "0.5"));

    EXPECT_EQ(field<std::int64_t>(safe, "code"), 9007199254740993);
    EXPECT_EQ(std::get<std::string>(aside(door, "code").value), "sesame");
    EXPECT_EQ(std::get<std::string>(aside(door, "RigidBody.mass").value), "heavy");
    EXPECT_EQ(std::get<double>(aside(dial, "code").value), 0.5);
    EXPECT_FALSE(door.has<RigidBody>());
    EXPECT_THAT(warnings,
                HasSubstr(R"(the property "code" of "/level[1]/o/it" is kept in its CustomProperties)"));
}

TEST_F(TiledProperties, AnyNameIsHarmless) {
    const Node it =
        object(property("light.color", "color", "#ff112233") + property("sound", "string", "hum") +
               property("sound.volume", "float", "0.5") + property("a", "int", "1") +
               property("A", "int", "2") + property("$x..y", "int", "3") + property("ChildOf", "int", "4") +
               property("Transform.scale.x", "float", "2") + property("", "int", "5"));

    EXPECT_EQ(field<std::string>(it, "light", "color"), "#ff112233");
    EXPECT_FALSE(it.has<Light>());
    EXPECT_EQ(field<std::string>(it, "sound"), "hum");
    EXPECT_EQ(field<double>(it, "sound", "volume"), 0.5);
    EXPECT_EQ(field<std::int64_t>(it, "a"), 1);
    EXPECT_EQ(field<std::int64_t>(it, "A"), 2);
    EXPECT_EQ(field<std::int64_t>(it, "_$x_y"), 3);
    EXPECT_EQ(std::get<std::int64_t>(aside(it, "ChildOf").value), 4);
    EXPECT_EQ(field<std::int64_t>(it, "_"), 5);
    EXPECT_EQ(it.get<Transform>()->scale, glm::vec3(2, 1, 1));
    EXPECT_EQ(it.get<Transform>()->translation, glm::vec3(1, -2, 0));
}

TEST_F(TiledProperties, AWallIsOneInAnySpellingUnlessItSaysNo) {
    const Node layer =
        open(tmx("<objectgroup><object><properties>" + property("wall", "bool", "true") +
                 "</properties></object><object><properties>" + property("Wall", "bool", "true") +
                 R"(</properties></object><object type="Wall"><properties>)" +
                 property("Wall", "bool", "false") + "</properties></object></objectgroup>"))
            .first_child();

    std::vector<bool> walls;
    for (const Node node : layer.children()) walls.push_back(node.has<Wall>());
    EXPECT_THAT(walls, testing::ElementsAre(true, true, false));
}

TEST_F(TiledProperties, ASaveFromBeforeATypeGrewStillLoadsAndRestores) {
    object(property("speed", "int", "3"));
    const std::string early = saved(scene.root());
    object(property("speed", "float", "0.5") + property("speed.most", "int", "9"));

    EXPECT_EQ(field<double>(load_text(early, scene.root()).at(0).find("o/it"), "speed"), 3);

    std::istringstream file{early};
    restore(file, scene);
    EXPECT_EQ(field<std::int64_t>(scene.at("/level/o/it"), "speed"), 3);
    EXPECT_EQ(field<double>(object(property("speed", "float", "1.5")), "speed"), 1.5);
}

TEST_F(TiledProperties, AReferenceToAnObjectThatIsGoneIsReported) {
    EXPECT_FALSE(field<Node>(object(property("key", "object", "99")), "key"));
    EXPECT_THAT(warnings, HasSubstr(R"(refers to the object "99")"));
}

TEST_F(TiledProperties, AColourFillsAVectorAndIsLinearInALight) {
    EXPECT_NEAR(object(property("Light.colour", "color", "#ffff8000")).get<Light>()->colour.g, 0.2158F,
                1e-3F);
}

TEST_F(TiledProperties, AListKeepsItsItemsInEitherSyntax) {
    const Node from_xml = object(
        R"(<property name="route" type="list"><item type="int" value="4"/><item type="list"><item type="object" value="7"/></item></property>)");
    const Node from_json =
        open(R"({"type": "map", "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1, "layers": [
        {"type": "objectgroup", "name": "o", "objects": [{"id": 7, "name": "it", "capsule": true, "properties": [{"name": "route", "type": "list",
         "value": [{"type": "int", "value": 4}, {"type": "list", "value": [{"type": "object", "value": 7}]}]}]}]}]})")
            .find("o/it");

    for (const Node node : {from_xml, from_json, clone(from_xml, scene.root())}) {
        const CustomProperty route = aside(node, "route");
        EXPECT_EQ(std::get<std::int64_t>(route.items.at(0).value), 4);
        EXPECT_EQ(std::get<Node>(route.items.at(1).items.at(0).value), node);
        EXPECT_EQ(node.get<MapObject>()->id, 7U);
    }
    EXPECT_EQ(from_json.get<MapObject>()->shape, ObjectShape::capsule);
}

const std::string project = R"({"propertyTypes": [
    {"name": "Goblin", "type": "class", "members": [{"name": "cry", "type": "string", "value": "grr"}, {"name": "health", "type": "int", "value": 35},
                                                    {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"gold": 20}}]},
    {"name": "Loot", "type": "class", "members": [{"name": "gold", "type": "int", "value": 17}, {"name": "rarity", "type": "float", "value": 0.125}]},
    {"name": "Loop", "type": "class", "members": [{"name": "again", "type": "class", "propertyType": "Loop", "value": {}}]}]})";

TEST_F(TiledProperties, AClassFillsTheComponentOfItsNameWithTheProjectsDefaults) {
    scene.registry().add<Goblin>("Goblin");
    folder.write("game.tiled-project", project);

    const Node chief =
        object(property("health", "int", "90") + property("boss", "object", "7") +
                   R"(<property name="stops" type="list"><item type="int" value="4"/></property>)",
               R"(type="Goblin")");

    const Goblin& goblin = *chief.get<Goblin>();
    EXPECT_EQ(std::tie(goblin.health, goblin.cry, goblin.boss, goblin.stops),
              std::tuple(90, "grr", chief, std::vector{4}));
    EXPECT_EQ(field<std::int64_t>(chief, "loot", "gold"), 20);
    EXPECT_EQ(field<double>(chief, "loot", "rarity"), 0.125);
}

TEST_F(TiledProperties, TheProjectMayBeInAFolderAboveOrBeNamed) {
    std::filesystem::create_directories(folder.path() / "maps");
    folder.write("game.tiled-project", project);
    const auto other = folder.write(
        "other.json",
        R"({"propertyTypes": [{"name": "Loot", "type": "class", "members": [{"name": "gold", "type": "int", "value": 1}]}]})");
    const auto map =
        folder.write("maps/a.tmx", tmx("<properties>" + of_class("loot", "Loot", "") + "</properties>"));

    EXPECT_EQ(field<std::int64_t>(load(map, scene.root()).at(0), "loot", "gold"), 17);
    EXPECT_EQ(field<std::int64_t>(load(map, scene.root(), {.tiled_project = other}).at(0), "loot", "gold"),
              1);
}

TEST_F(TiledProperties, AFaultyProjectIsNamed) {
    folder.write("game.tiled-project", project);
    EXPECT_THAT(refusal(tmx(R"(<objectgroup><object type="Loop"/></objectgroup>)")),
                HasSubstr("nest more than 24 deep"));

    folder.write("game.tiled-project", "{");
    object("", R"(type="Goblin")");
    folder.write("twin.tiled-project", project);
    object("", R"(type="Goblin")");

    EXPECT_THAT(warnings, testing::ContainsRegex("classes have no defaults: .*game.tiled-project:1"));
    EXPECT_THAT(warnings, HasSubstr("several Tiled projects"));
}

}  // namespace

}  // namespace tiled_properties
