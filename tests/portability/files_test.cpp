// Files, where one system or one build differs from the next.
#include "support/files.hpp"
#include "support/errors.hpp"
#include "support/optional_libraries.hpp"

#include <bough/components/tile_map.hpp>

#include <gmock/gmock.h>

#include <csignal>

namespace {

using namespace bough;
using support::load_error;
using testing::HasSubstr;

std::string gltf(const std::string& accessor, const std::string& view, const std::string& buffer) {
    return R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
               "accessors": [{"type": "VEC3", "componentType": 5121, )" +
           accessor + R"(}], "bufferViews": [{"buffer": 0, )" + view + R"(}], "buffers": [{)" + buffer +
           "}]}";
}

std::string map(const std::string& members) {
    return R"({"type": "map", "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1, )" + members +
           "}";
}

std::string compressed_map(const std::string& method, const std::string& data) {
    return map(
        R"("layers": [{"type": "tilelayer", "width": 2, "height": 2, "encoding": "base64", "compression": ")" +
        method + R"(", "data": ")" + data + R"("}])");
}

class ForeignNames : public testing::Test {
protected:
    ForeignNames() { std::filesystem::create_directory(locate("")); }

    std::filesystem::path locate(const std::string& name) const {
        return detail::path_of(folder.file("森🌲/" + name));
    }
    void write(const std::string& name, const std::string& bytes) const {
        folder.write("森🌲/" + name, bytes);
    }

    support::ScratchFolder folder;
    Scene scene;
};

TEST_F(ForeignNames, ASceneIsSavedOverAnOlderOneAndOpened) {
    write("żółw.json", "older");
    scene.root().create_child("turtle");

    save(scene.root(), locate("żółw.json"));

    EXPECT_EQ(folder.read("森🌲/żółw.json"), support::saved(scene.root()));
    EXPECT_EQ(std::filesystem::directory_iterator { locate("") } -> path().filename(), u8"żółw.json");
    EXPECT_EQ(load(locate("żółw.json"), scene.root().create_child()).front().name(), "turtle");
}

TEST_F(ForeignNames, AGltfFileFindsItsBuffer) {
    write("вершины.bin", "\r\n\x1a");  // What a text stream would change.
    write("a.gltf", gltf(R"("bufferView": 0, "count": 1)", R"("byteLength": 3)",
                         R"("byteLength": 3, "uri": "%D0%B2ершины.bin")"));

    const Node node = load(locate("a.gltf"), scene.root()).front();

    EXPECT_EQ(node.get<Mesh>()->geometry->primitives.at(0).positions.at(0), (glm::vec3{13, 10, 26}));
}

TEST_F(ForeignNames, AMapFindsItsTilesetAndKeepsForwardSlashes) {
    write("größe.tsj", R"({"type": "tileset", "tilewidth": 1, "tileheight": 1, "image": "艺术/草.png"})");
    write("niveau-été.tmj", map(R"("layers": [], "tilesets": [{"firstgid": 1, "source": "größe.tsj"}])"));

    const Node level = load(locate("niveau-été.tmj"), scene.root()).front();

    EXPECT_EQ(level.name(), "niveau-été");
    EXPECT_THAT(support::saved(level), HasSubstr("\"艺术/草.png\""));
}

TEST_F(ForeignNames, AMessageSpellsThemOut) {
    EXPECT_THAT(support::error_from([&] { load(locate("absent-é.json"), scene.root()); }),
                HasSubstr("absent-é.json"));
}

TEST(SizeInAFile, NeverWrapsRoundAt32Bits) {
    const std::string one = R"("bufferView": 0, "count": 1)";
    const std::string view = R"("byteLength": 3)";
    const std::string buffer = R"("byteLength": 3, "uri": "data:,abc")";
    ASSERT_EQ(load_error(gltf(one, view, buffer)), "no error");

    EXPECT_THAT(load_error(gltf(R"("bufferView": 0, "count": 4294967297)", view, buffer)),
                HasSubstr("past the end"));
    EXPECT_THAT(load_error(gltf(R"("bufferView": 0, "count": 1431655766)", view, buffer)),
                HasSubstr("past the end"));
    EXPECT_THAT(load_error(gltf(one + R"(, "byteOffset": 4294967295)", view, buffer)),
                HasSubstr("past the end"));
    EXPECT_THAT(load_error(gltf(one, view + R"(, "byteOffset": 4294967295)", buffer)),
                HasSubstr("past the end"));
    EXPECT_THAT(load_error(gltf(R"("bufferView": 4294967296, "count": 1)", view, buffer)),
                HasSubstr("out of range"));
    EXPECT_THAT(load_error(gltf(one, view, R"("byteLength": 4294967299, "uri": "data:,abc")")),
                HasSubstr("file_bytes"));
    EXPECT_THAT(
        load_error(map(R"("layers": [{"type": "tilelayer", "width": 65536, "height": 65536, "data": []}])")),
        HasSubstr("decoded_bytes"));
    EXPECT_THAT(load_error(std::string{"glTF\2\0\0\0\x18\0\0\0\xfc\xff\xff\xffJSON{}  ", 24}),
                HasSubstr("past the end"));
}

TEST(OptionalLibrary, IsNamedIfAFileNeedsItAndItIsAbsent) {
    const auto expect = [](const std::string& text, bool is_there, const std::string& library) {
        EXPECT_THAT(load_error(text), HasSubstr(is_there ? "no error" : "built without " + library));
    };

    expect(R"(<map orientation="orthogonal" tilewidth="1" tileheight="1"/>)", support::has_pugixml,
           "pugixml");
    expect(compressed_map("zlib", "eJxjZIAAJgaGBkYGBgMAAuQAtQ=="), support::has_zlib, "zlib");
    expect(compressed_map("gzip", "H4sIAAAAAAACA2NkgAAmBoYGRgYGAwDiOnUvEAAAAA=="), support::has_zlib, "zlib");
    expect(compressed_map("zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACAAQAAMA=="), support::has_zstd, "zstd");
}

#if GTEST_HAS_DEATH_TEST
TEST(InterruptedWriteDeathTest, EndsTheProgramAndLeavesOnlyTheOldFile) {
    // The program that dies may start afresh, so the folder's name is fixed.
    const std::filesystem::path folder = "interrupted-write";
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    std::ofstream{folder / "file"} << "old";
    const auto interrupted_write = [&] {
        std::signal(SIGINT, detail::end_by_signal);
        try {
            detail::write_file(folder / "file", [](std::ostream& output) {
                output << "much newer" << std::flush;
                std::raise(SIGINT);
            });
        } catch (const Error& error) {
            std::cerr << error.what();
        }
    };

    EXPECT_DEATH(interrupted_write(), "");

    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{folder}), 1);
    EXPECT_EQ(std::filesystem::file_size(folder / "file"), 3U);
}
#endif

}  // namespace
