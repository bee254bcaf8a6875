// What other programs find in the glTF that bough writes.
#include "support/gltf_scene.hpp"

#include <bough/formats/diff.hpp>
#include <bough/query/query.hpp>

namespace gltf_writing {

struct Health {
    int points = 0;
};
BOOST_DESCRIBE_STRUCT(Health, (), (points))

namespace {

using namespace bough;
using boost::json::parse;
using boost::json::value;
using testing::HasSubstr;

class GltfWriting : public support::GltfScene {
protected:
    /// The entry that a number in the file stands for.
    static const value& follow(const value& file, const std::string& list, const value& index) {
        return file.at(list).at(index.to_number<std::size_t>());
    }

    static value named(const value& file, const std::string& list, const std::string& name) {
        for (const value& entry : file.at(list).as_array()) {
            if (entry.as_object().contains("name") && entry.at("name").as_string() == name) return entry;
        }
        return nullptr;
    }
};

TEST_F(GltfWriting, AMaterialKeepsTheMapsAndAttributesThatBoughDoesNotDraw) {
    const std::string png = accessor(R"("componentType": 5121, "type": "SCALAR", "count": 4)", "\x89PNG");
    const std::string tangents = floats("VEC4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    const Node node = open(
        triangle(R"(, "TANGENT": )" + tangents + R"(, "TEXCOORD_0": )" + floats("VEC2", {0, 0, 1, 0, 0, 1}),
                 R"(, "material": 0)") +
        R"(,
        "nodes": [{"mesh": 0}], "images": [{"name": "skin", "bufferView": )" +
        png + R"(}], "samplers": [{"minFilter": 9987, "wrapS": 33071}],
        "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 0, "scale": 2},
                       "extensions": {"KHR_materials_clearcoat": {"clearcoatTexture": {"index": 0}}}}])");
    node.get<Material>()->roughness = 0.5F;

    const value file = exported();

    EXPECT_EQ(file.at("materials"),
              parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "roughnessFactor": 0.5},
        "normalTexture": {"index": 0, "scale": 2}, "extensions": {"KHR_materials_clearcoat": {"clearcoatTexture": {"index": 0}}}}])"));
    EXPECT_EQ(file.at("textures").as_array().size(), 1U);
    EXPECT_EQ(file.at("samplers"), parse(R"([{"minFilter": 9987, "wrapS": 33071}])"));
    EXPECT_EQ(file.at_pointer("/images/0/name"), "skin");
    EXPECT_EQ(
        follow(file, "accessors", file.at_pointer("/meshes/0/primitives/0/attributes/TANGENT")).at("type"),
        "VEC4");
    EXPECT_EQ(file.at("extensionsUsed"), parse(R"(["KHR_materials_clearcoat"])"));
    EXPECT_EQ(file.at_pointer("/nodes/0/extras/bough/components"), parse("{}"));
    EXPECT_THAT(diff(scene.root(), reloaded().root()), testing::SizeIs(1));  // The mesh has gained its box.
    EXPECT_EQ(warnings, "");
}

TEST_F(GltfWriting, CamerasAndLightsThatAProgramMadeAreGltf) {
    const Node lamp = scene.root().create_child("lamp");
    lamp.add<Camera>()->vertical_fov = 0.5F;
    lamp.add<Light>()->colour = {4, 2, 0};

    const value file = exported();

    EXPECT_EQ(file.at("cameras"),
              parse(R"([{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.1}}])"));
    EXPECT_EQ(file.at_pointer("/extensions/KHR_lights_punctual/lights/0"),
              parse(R"({"type": "point", "color": [1, 0.5, 0], "intensity": 4})"));
    EXPECT_THAT(diff(scene.root(), reloaded().root()), testing::IsEmpty());
}

TEST_F(GltfWriting, ExtrasAreComponentsAndGoBackAsTheyAreNow) {
    scene.registry().add<Health>("Health");
    const Node chest = open(
        R"("nodes": [{"name": "chest", "extras": {"coins": 37, "weight": 1.50, "locked": true, "owner": "miller", "size": [1, 2, 3],
        "health": {"points": 9}, "tags": ["a", null], "nothing": null, "disabled": true}}, {"name": "odd", "extras": "text"}])");
    EXPECT_EQ((Query{scene, "coins($n), $n.coins.value == 37"}.count()), 1U);
    EXPECT_EQ(chest.get<Health>()->points, 9);
    EXPECT_FALSE(chest.has<Disabled>());

    get_component(chest, "coins").set("value", 36);
    chest.get<Health>()->points = 8;
    remove_component(chest, "owner");
    value extras = exported().at_pointer("/nodes/0/extras");
    extras.as_object().erase("bough");

    EXPECT_EQ(
        extras,
        parse(
            R"({"coins": 36, "weight": 1.50, "locked": true, "size": [1, 2, 3], "health": {"points": 8}, "tags": ["a", null],
                                "nothing": null, "disabled": true})"));
    EXPECT_EQ(exported().at_pointer("/nodes/1/extras"), "text");
    EXPECT_EQ(reloaded().at("/odd").id(), "gltf:1");
}

TEST_F(GltfWriting, AnExtraThatAnotherToolHasEditedWins) {
    open(R"("nodes": [{"name": "chest", "extras": {"coins": 37}}])");
    std::string text = exported_text();
    const Scene again;

    support::load_text(text.replace(text.find("37"), 2, "99"), again.root());

    EXPECT_EQ(get_component(again.at("/chest"), "coins").get<std::int64_t>("value"), 99);
}

TEST_F(GltfWriting, TheCopyrightAndTheOtherScenesSurvive) {
    support::load_text(R"({"asset": {"version": "2.0", "copyright": "A"}, "extras": [1], "scene": 1,
        "scenes": [{"name": "night", "nodes": [0, 1]}, {"name": "day", "nodes": [1], "extras": {"sun": 1}}],
        "nodes": [{"name": "moon", "camera": 0}, {"name": "hill"}], "cameras": [{"name": "eye"}]})",
                       scene.root(), {.on_warning = note});
    support::load_text(R"({"asset": {"version": "2.0", "copyright": "B"}, "nodes": [{"name": "tree"}]})",
                       scene.root());

    const value file = exported();

    EXPECT_EQ(file.at_pointer("/asset/copyright"), "A\nB");
    EXPECT_EQ(file.at("extras"), parse("[1]"));
    EXPECT_EQ(file.at("scene"), 1);
    EXPECT_EQ(
        file.at("scenes"),
        parse(
            R"([{"name": "night", "nodes": [2, 0]}, {"name": "day", "nodes": [0, 1], "extras": {"sun": 1}}])"));
    EXPECT_EQ(follow(file, "cameras", named(file, "nodes", "moon").at("camera")).at("name"), "eye");
    EXPECT_EQ(reloaded().at("/tree").id(), scene.at("/tree").id());
}

TEST_F(GltfWriting, AnUnknownExtensionStillPointsAtItsNodesAfterEdits) {
    const Node first = open(
        R"("extensionsUsed": ["EXT_own"], "nodes": [{"name": "first"}, {"name": "door", "children": [2, 3]},
        {"name": "lever", "extensions": {"EXT_own": {"node": 3, "opens": 1}}}, {"name": "bolt"}])");
    first.destroy();
    scene.root().create_child("new").move_before(scene.at("/door"));
    const Node copy = clone(scene.at("/door"), scene.root());
    copy.find("lever").set_name("other lever");
    copy.find("bolt").set_name("other bolt");

    const value file = exported();

    EXPECT_EQ(follow(file, "nodes", named(file, "nodes", "lever").at_pointer("/extensions/EXT_own/opens"))
                  .at("name"),
              "door");
    EXPECT_EQ(follow(file, "nodes", named(file, "nodes", "lever").at_pointer("/extensions/EXT_own/node"))
                  .at("name"),
              "bolt");
    EXPECT_EQ(
        follow(file, "nodes", named(file, "nodes", "other lever").at_pointer("/extensions/EXT_own/node"))
            .at("name"),
        "other bolt");
    EXPECT_EQ(warnings, "");
}

TEST_F(GltfWriting, WhatAnUnknownExtensionMayMeanKeepsItsNumber) {
    const std::string secret = floats("SCALAR", {1, 2, 3, 4, 5});
    open(
        R"("extensionsUsed": ["EXT_own", "EXT_mark"], "extensionsRequired": ["EXT_mark"], "extensions": {"EXT_own": {"look": 0, "data": )" +
        secret + R"(}},
        "nodes": [{"mesh": 1}, {"mesh": 0}], "materials": [{"name": "a", "normalTexture": {"index": 0}}, {"name": "b", "normalTexture": {"index": 1}}],
        "textures": [{"name": "a"}, {"name": "b"}], "meshes": [{"name": "a", "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]},
                                                               {"name": "b", "primitives": [{"attributes": {"POSITION": 0}, "material": 1}]}])");

    const value file = exported();

    for (const std::string list : {"meshes", "materials", "textures"}) {
        EXPECT_EQ(file.at(list).at(0).at("name"), "a") << list;
        EXPECT_EQ(file.at(list).as_array().size(), 2U) << list;
    }
    EXPECT_EQ(follow(file, "accessors", file.at_pointer("/extensions/EXT_own/data")).at("count"), 5);
    EXPECT_EQ(file.at("extensionsRequired"), parse(R"(["EXT_mark"])"));
}

TEST_F(GltfWriting, ACarriedChannelOutlastsOtherNodesAndAPlayedScenesExport) {
    const std::string times = floats("SCALAR", {0, 1});
    open(R"("nodes": [{"name": "first"}, {"name": "lamp"}], "animations": [{"samplers": [{"input": )" +
         times + R"(, "output": )" + times + R"(}],
        "channels": [{"sampler": 0, "target": {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/1/extras/glow"}}}}]}])")
        .destroy();
    traverse(scene.root(), AnimationSystem{}, {.dt = 0.5F});

    scene = reloaded();

    EXPECT_EQ(
        exported().at_pointer("/animations/0/channels/0/target/extensions/KHR_animation_pointer/pointer"),
        "/nodes/0/extras/glow");
}

TEST_F(GltfWriting, AnExtraThatMerelySharesABuiltInsNameAddsNone) {
    const Node node = open(R"("nodes": [{"extras": {"Light": true, "Camera": 1}}])");

    EXPECT_FALSE(node.has<Light>() || node.has<Camera>());
    EXPECT_EQ(exported().at_pointer("/nodes/0/extras/Light"), true);
    EXPECT_EQ(exported().at_pointer("/nodes/0/extras/Camera"), 1);
}

TEST_F(GltfWriting, AMorphTargetThatMovesLittleIsSparse) {
    Geometry ball = *make_sphere(1);
    ball.primitives[0].targets = {{std::vector(ball.primitives[0].positions.size(), glm::vec3{0})}};
    ball.primitives[0].targets[0].positions[7].y = 9;
    scene.root().create_child("ball").add<Mesh>(std::make_shared<const Geometry>(ball));

    const value file = exported();

    EXPECT_EQ(follow(file, "accessors", file.at_pointer("/meshes/0/primitives/0/targets/0/POSITION"))
                  .at_pointer("/sparse/count"),
              2);
    EXPECT_EQ(reloaded().at("/ball").get<Mesh>()->geometry->primitives[0].targets[0].positions,
              ball.primitives[0].targets[0].positions);
}

TEST_F(GltfWriting, ALinkToANodeThatIsGoneIsReported) {
    open(R"("nodes": [{"name": "a", "extensions": {"EXT_own": {"node": 1}}}, {"name": "b"}, {"name": "c"}])");
    scene.at("/b").destroy();

    const value file = exported();

    EXPECT_EQ(follow(file, "nodes", file.at_pointer("/nodes/0/extensions/EXT_own/node")), parse("{}"));
    EXPECT_THAT(warnings, HasSubstr("refers to a node that is gone"));
}

TEST_F(GltfWriting, VariantsPointersAndLevelsOfDetailFollowTheirEntries) {
    const std::string times = floats("SCALAR", {0, 1});
    const Node first = open(
        R"("extensionsUsed": ["KHR_materials_variants", "KHR_animation_pointer", "MSFT_lod"], "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0}, {"name": "shoe", "mesh": 1, "extensions": {"MSFT_lod": {"ids": [2]}}}, {"name": "far", "mesh": 0}],
        "materials": [{"name": "spare"}, {"name": "red"}, {"name": "blue"}], "extensions": {"KHR_materials_variants": {"variants": [{"name": "sea"}]}},
        "meshes": [{"name": "plain", "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}, {"primitives": [{"attributes": {"POSITION": 0}, "material": 1,
                    "extensions": {"KHR_materials_variants": {"mappings": [{"material": 2, "variants": [0]}]}}}]}],
        "animations": [{"samplers": [{"input": )" +
        times + R"(, "output": )" + times + R"(}], "channels": [{"sampler": 0, "target": {"path": "pointer",
                        "extensions": {"KHR_animation_pointer": {"pointer": "/materials/1/alphaCutoff"}}}}]}])");
    clone(scene.at("/shoe"), first).set_name("copy");
    first.remove<Mesh>();

    const value file = exported();

    const value primitive =
        follow(file, "meshes", named(file, "nodes", "shoe").at("mesh")).at_pointer("/primitives/0");
    EXPECT_EQ(primitive.at("material"), 0);
    EXPECT_EQ(file.at_pointer("/animations/0/channels/0/target/extensions/KHR_animation_pointer/pointer"),
              "/materials/0/alphaCutoff");
    EXPECT_EQ(follow(file, "materials",
                     primitive.at_pointer("/extensions/KHR_materials_variants/mappings/0/material"))
                  .at("name"),
              "blue");
    EXPECT_EQ(file.at_pointer("/extensions/KHR_materials_variants/variants/0/name"), "sea");
    const value far =
        follow(file, "nodes", named(file, "nodes", "shoe").at_pointer("/extensions/MSFT_lod/ids/0"));
    EXPECT_EQ(follow(file, "meshes", far.at("mesh")).at("name"), "plain");
}

TEST_F(GltfWriting, CompressedDataIsCarriedUnchanged) {
    const std::string box =
        R"("type": "VEC3", "componentType": 5126, "count": 9, "min": [0, 0, 0], "max": [1, 2, 3])";
    support::load_text(
        support::gltf(
            R"("extensionsRequired": ["EXT_meshopt_compression", "KHR_draco_mesh_compression"], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "extensions": {"KHR_draco_mesh_compression": {"bufferView": 1, "attributes": {"POSITION": 7}}}},
                                   {"attributes": {"POSITION": 1}}]}],
        "accessors": [{)" +
            box + R"(}, {"bufferView": 0, )" + box +
            R"(}], "buffers": [{"byteLength": 108}, {"byteLength": 12, "uri": "data:,meshoptDRACO"}],
        "bufferViews": [{"buffer": 0, "byteLength": 108, "extensions": {"EXT_meshopt_compression": {"buffer": 1, "byteLength": 7, "count": 9}}},
                        {"buffer": 1, "byteOffset": 7, "byteLength": 5}])"),
        scene.root(), {.on_warning = note});

    const value file = exported();

    EXPECT_EQ(file.at("extensionsRequired"),
              parse(R"(["EXT_meshopt_compression", "KHR_draco_mesh_compression"])"));
    EXPECT_EQ(file.at_pointer("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression"),
              parse(R"({"bufferView": 0, "attributes": {"POSITION": 7}})"));
    EXPECT_EQ(
        file.at("bufferViews"),
        parse(
            R"([{"buffer": 0, "byteOffset": 0, "byteLength": 5}, {"buffer": 1, "byteOffset": 0, "byteLength": 108,
        "extensions": {"EXT_meshopt_compression": {"buffer": 0, "byteOffset": 8, "byteLength": 7, "count": 9}}}])"));
    EXPECT_EQ(file.at_pointer("/buffers/0/uri"),
              "data:application/octet-stream;base64,RFJBQ08AAABtZXNob3B0AA==");  // DRACO, meshopt
    EXPECT_EQ(file.at_pointer("/buffers/1/extensions/EXT_meshopt_compression/fallback"), true);
}

TEST_F(GltfWriting, ARequiredExtensionThatIsNotDrawnIsAWarningAndStaysRequired) {
    open(triangle("", R"(, "material": 0)") +
         R"(, "nodes": [{"mesh": 0}], "extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"],
        "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness": {}}}])");

    EXPECT_THAT(warnings, HasSubstr(R"("KHR_materials_pbrSpecularGlossiness" is not supported)"));
    EXPECT_EQ(exported().at("extensionsRequired"), parse(R"(["KHR_materials_pbrSpecularGlossiness"])"));
}

TEST_F(GltfWriting, AFaultInWhatIsOnlyCarriedIsAWarning) {
    open(triangle("", R"(, "material": 0)") +
         R"(, "nodes": [{"mesh": 0}], "materials": [{"normalTexture": {"index": 5}}])");

    EXPECT_THAT(warnings, HasSubstr("left out: index 5 is out of range"));
}

TEST_F(GltfWriting, WhatIsSwitchedOffIsHiddenFromEveryProgramAndComesBack) {
    const Node prefab = scene.root().create_child("prefab");
    prefab.create_child("wheel").add<Mesh>(make_cuboid(glm::vec3{1}));
    prefab.add<Disabled>();

    const value file = exported();

    EXPECT_EQ(file.at_pointer("/nodes/0/extensions/KHR_node_visibility/visible"), false);
    EXPECT_FALSE(file.as_object().contains("meshes"));
    EXPECT_THAT(diff(scene.root(), reloaded().root()), testing::IsEmpty());
}

TEST_F(GltfWriting, ASkinThatHasLostAJointIsStillOne) {
    const std::string joints =
        accessor(R"("componentType": 5121, "type": "VEC4", "count": 3)", std::string(12, '\1'));
    open(
        triangle(R"(, "JOINTS_0": )" + joints + R"(, "WEIGHTS_0": )" +
                 floats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})) +
        R"(, "skins": [{"joints": [1, 2]}], "nodes": [{"name": "body", "mesh": 0, "skin": 0}, {"name": "tail"}, {"name": "hip"}])");
    scene.at("/tail").destroy();

    const value file = exported();

    EXPECT_EQ(follow(file, "nodes", file.at_pointer("/skins/0/joints/1")).at("name"), "hip");
    EXPECT_EQ(file.at_pointer("/scenes/0/nodes").as_array().size(),
              1U);  // glTF wants joints to have a common root.
    EXPECT_EQ(support::paths(reloaded()), "/body /hip ");
}

}  // namespace
}  // namespace gltf_writing
