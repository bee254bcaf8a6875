#include "support/gltf.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::bytes;
using support::glb;
using support::gltf;
using support::load_error;
using support::load_text;
using testing::ElementsAre;
using testing::HasSubstr;

/// One node whose mesh has accessor 0 for its positions.
std::string one_mesh(const std::string& accessors, const std::string& views, const std::string& buffer,
                     const std::string& primitive = "") {
    return gltf(R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0})" +
                primitive + R"(}]}], "accessors": [)" + accessors + R"(], "bufferViews": [)" + views +
                R"(], "buffers": [)" + buffer + "]");
}

std::string one_point(const std::string& buffer) {
    return one_mesh(R"({"bufferView": 0, "type": "VEC3", "componentType": 5121, "count": 1})",
                    R"({"buffer": 0, "byteLength": 3})", buffer);
}

Primitive first_primitive(Node node) { return node.get<Mesh>()->geometry->primitives.at(0); }

Primitive primitive_in(const std::string& file) {
    const Scene scene;
    return first_primitive(load_text(file, scene.root()).at(0));
}

TEST(Gltf, ChildrenMayComeFirstAndNamesMayRepeatOrBeAbsent) {
    const Scene scene;

    load_text(gltf(R"("nodes": [{"name": "leg"}, {"name": "leg"}, {"children": [1, 0]}])"), scene.root());

    EXPECT_EQ(support::paths(scene), "/[0] /[0]/leg /[0]/leg[1] ");
    EXPECT_EQ(scene.at("/[0]/leg").id(), "gltf:1");
    EXPECT_TRUE(scene.at("/[0]/leg").has<Transform>());
}

TEST(Gltf, LoadsTheDefaultSceneAndSaysWhatItLeftOut) {
    const Scene scene;
    std::vector<std::string> warnings;

    load_text(
        gltf(
            R"("nodes": [{"name": "a"}, {"name": "b"}], "scenes": [{"nodes": [0]}, {"nodes": [1]}], "scene": 1)"),
        scene.root(), {.on_warning = [&](const std::string& text) { warnings.push_back(text); }});

    EXPECT_EQ(support::paths(scene), "/b ");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("1 of its 2 nodes were left out")));
}

TEST(Gltf, AMatrixMayMirrorShearOrFlatten) {
    const Scene scene;

    load_text(gltf(R"("nodes": [{"matrix": [-2,0,0,0, 1,1,0,0, 0,0,0,0, 7,8,9,1]}])"), scene.root());

    const glm::mat4 world = world_matrix(scene.find_id("gltf:0"));
    const glm::mat4 expected{-2, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 7, 8, 9, 1};
    for (int column = 0; column < 4; ++column)
        EXPECT_LT(glm::distance(world[column], expected[column]), 1e-5F);
}

TEST(Gltf, AddsBothOffsetsAndHonoursTheStrideInAPaddedChunk) {
    const std::string json = one_mesh(
        R"({"bufferView": 0, "byteOffset": 4, "type": "VEC3", "componentType": 5126, "count": 2})",
        R"({"buffer": 0, "byteOffset": 4, "byteLength": 32, "byteStride": 16})", R"({"byteLength": 36})");

    const Primitive primitive = primitive_in(glb(json, bytes<float>({9, 9, 1, 2, 3, 9, 4, 5, 6}) + "pad"));

    EXPECT_THAT(primitive.positions, ElementsAre(glm::vec3{1, 2, 3}, glm::vec3{4, 5, 6}));
}

TEST(Gltf, ASparseAccessorWithoutAViewStartsAsZeros) {
    const std::string json =
        one_mesh(R"({"type": "VEC3", "componentType": 5126, "count": 2, "sparse": {"count": 1,
        "indices": {"bufferView": 0, "byteOffset": 12, "componentType": 5121}, "values": {"bufferView": 0}}})",
                 R"({"buffer": 0, "byteLength": 13})", R"({"byteLength": 13})");

    const Primitive primitive = primitive_in(glb(json, bytes<float>({1, 2, 3}) + '\1'));

    EXPECT_THAT(primitive.positions, ElementsAre(glm::vec3{0}, glm::vec3{1, 2, 3}));
}

TEST(Gltf, NormalizesQuantizedPositionsAndTheirRawMinAndMax) {
    const std::string json =
        one_mesh(R"({"bufferView": 0, "type": "VEC3", "componentType": 5120, "normalized": true, "count": 1,
        "min": [-128, 0, 127], "max": [-128, 0, 127]})",
                 R"({"buffer": 0, "byteLength": 3})", R"({"byteLength": 3})");

    const Primitive primitive = primitive_in(glb(json, bytes<std::int8_t>({-128, 0, 127})));

    EXPECT_THAT(primitive.positions, ElementsAre(glm::vec3{-1, 0, 1}));
    EXPECT_EQ(primitive.box().max, glm::vec3(-1, 0, 1));
}

TEST(Gltf, ReadsDataUrisAndPercentEncodedFileNames) {
    const support::ScratchFolder folder;
    folder.write("a é.bin", "\1\2\3");
    const Scene scene;

    const Node external = load(
        folder.write("A.GLTF", one_point(R"({"uri": "a%20%C3%A9.bin", "byteLength": 3})")), scene.root())[0];
    const Primitive embedded =
        primitive_in(one_point(R"({"uri": "data:application/octet-stream;base64,AQID", "byteLength": 3})"));

    EXPECT_THAT(first_primitive(external).positions, ElementsAre(glm::vec3{1, 2, 3}));
    EXPECT_THAT(embedded.positions, ElementsAre(glm::vec3{1, 2, 3}));
}

TEST(Gltf, CompressedGeometryStillGivesBoundsWithAWarning) {
    const std::string accessor =
        R"("type": "VEC3", "componentType": 5126, "count": 9, "min": [0, 0, 0], "max": [1, 2, 3]})";
    const std::string draco =
        one_mesh("{" + accessor, "", "", R"(, "extensions": {"KHR_draco_mesh_compression": {}})");
    const std::string meshopt = one_mesh(
        R"({"bufferView": 0, )" + accessor,
        R"({"buffer": 0, "byteLength": 108, "extensions": {"EXT_meshopt_compression": {"buffer": 1, "byteLength": 3}}})",
        R"({"byteLength": 108}, {"byteLength": 3, "uri": "data:,abc"})");
    std::vector<std::string> warnings;

    for (const std::string& file : {draco, meshopt}) {
        const Scene scene;
        const Node node =
            load_text(file, scene.root(),
                      {.on_warning = [&](const std::string& text) { warnings.push_back(text); }})[0];
        traverse(scene.root(), BoundsSystem{});
        EXPECT_EQ(node.get<Bounds>()->max, glm::vec3(1, 2, 3));
    }

    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Draco"), HasSubstr("meshopt")));
}

TEST(Gltf, NodesShareTheirMesh) {
    const Scene scene;

    const auto nodes = load_text(
        gltf(R"("nodes": [{"mesh": 0}, {"mesh": 0}], "meshes": [{"primitives": []}])"), scene.root());

    EXPECT_EQ(nodes[0].get<Mesh>()->geometry, nodes[1].get<Mesh>()->geometry);
}

TEST(Gltf, EveryTruncationOfAGlbIsRefused) {
    const std::string whole = glb(one_point(R"({"byteLength": 3})"), "abc");
    ASSERT_EQ(load_error(whole), "no error");

    for (std::size_t size = 4; size < whole.size(); ++size)
        EXPECT_THAT(load_error(whole.substr(0, size)), HasSubstr("truncated"));
}

TEST(Gltf, EachMistakeIsNamed) {
    const std::string view = R"({"buffer": 0, "byteLength": 3})";
    const std::string buffer = R"({"uri": "data:;base64,AQID", "byteLength": 3})";
    const std::string point = R"({"bufferView": 0, "type": "VEC3", "componentType": 5121, "count": )";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"asset": {"version": "1.0"}})", "glTF version 1.0"},
        {gltf(R"("nodes": [{"children": [1]}, {"children": [0]}])"), "cycle"},
        {gltf(R"("nodes": [{"children": [2]}, {"children": [2]}, {}])"),
         "nodes[1].children[0]: node 2 cannot have a second parent"},
        {gltf(R"("nodes": [{"mesh": 4}])"), "<input>:1:50: nodes[0].mesh: index 4 is out of range"},
        {gltf(R"("nodes": [{"matrix": [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1]}])"), "not affine"},
        {one_point(R"({"uri": "gone.bin", "byteLength": 3})"), R"(buffers[0].uri: cannot read "gone.bin")"},
        {one_point(R"({"uri": ".", "byteLength": 3})"), "not a regular file"},
        {one_point(R"({"uri": "https://example.invalid/a.bin", "byteLength": 3})"), "never the network"},
        {one_point(R"({"uri": "data:;base64,A!ID", "byteLength": 3})"), "not valid base64"},
        {one_point(R"({"uri": "data:;base64,AQ==", "byteLength": 3})"), "it has 1 bytes of 3"},
        {one_mesh(point + "2}", view, buffer), "past the end of their view"},
        {one_mesh(point + "-1}", view, buffer), "expected a whole number"},
        {one_mesh(point + "1}", R"({"buffer": 0, "byteOffset": 1, "byteLength": 3})", buffer),
         "past the end of its buffer"},
        {one_mesh(R"({"type": "VEC3", "componentType": 5126, "count": 99999999999})", "", ""),
         "--limit decoded_bytes=N"},
        {one_mesh(point + R"(1}, {"bufferView": 0, "type": "SCALAR", "componentType": 5121, "count": 3})",
                  view, buffer, R"(, "indices": 1)"),
         "vertex index 3 is out of range"},
    };

    for (const auto& [text, cause] : mistakes) EXPECT_THAT(load_error(text), HasSubstr(cause)) << text;
}

TEST(Gltf, AViewsOffsetCountsTowardTheEndOfItsBuffer) {
    const std::string file = one_mesh(
        R"({"bufferView": 0, "type": "VEC3", "componentType": 5121, "count": 1})",
        R"({"buffer": 0, "byteOffset": 9, "byteLength": 3})", R"({"byteLength": 3, "uri": "data:,abc"})");

    EXPECT_THAT(load_error(file), HasSubstr("the view ends at byte 12"));
}

}  // namespace
