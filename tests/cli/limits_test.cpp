#include "command.hpp"
#include "support/files.hpp"
#include "support/optional_libraries.hpp"

#include <bough/framework/text.hpp>

#include <gmock/gmock.h>
#ifdef BOUGH_POSIX
#include <sys/stat.h>
#endif

namespace {

using support::command;
using testing::HasSubstr;

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

std::string map_of(const std::string& contents) {
    return R"(<map orientation="orthogonal" tilewidth="1" tileheight="1">)" + contents + "</map>";
}

std::string gltf_with_buffer(const std::string& uri) {
    return R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
               "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5121, "count": 1}],
               "bufferViews": [{"buffer": 0, "byteLength": 3}], "buffers": [{"byteLength": 3, "uri": ")" +
           uri + R"("}]})";
}

class Limit : public testing::Test {
protected:
    /// It needs exactly that much.
    static void expect_edge(std::vector<std::string> words, const std::string& limit, int needed) {
        words.insert(words.end(), {"--limit", limit + '=' + std::to_string(needed)});
        const auto within = command(words);
        words.back() = limit + '=' + std::to_string(needed - 1);
        const auto beyond = command(words);

        EXPECT_EQ(within.status, 0) << within.err;
        EXPECT_EQ(beyond.status, 1) << words[1];
        EXPECT_THAT(beyond.err, HasSubstr("more than " + std::to_string(needed - 1) + ' '));
        EXPECT_THAT(beyond.err, HasSubstr("--limit " + limit + "=N"));
    }

    support::ScratchFolder folder;
};

TEST_F(Limit, OfNodesHoldsInEveryFormat) {
    for (const std::string& file :
         {folder.write("a.json", R"({"bough": 1, "nodes": [{"children": [{}]}, {}]})"),
          folder.write("a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{}, {}, {}]})"),
          folder.write("a.tmj",
                       R"({"type": "map", "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1,
                                    "layers": [{"type": "objectgroup", "objects": [{}]}]})"),
          folder.write("a.csv", "name\na\nb\nc\n")})
        expect_edge({"run", file}, "nodes", 3);
    SKIP_WITHOUT(pugixml);
    expect_edge({"run", folder.write("a.tmx", map_of("<objectgroup><object/></objectgroup>"))}, "nodes", 3);
}

TEST_F(Limit, EachOfTheOthersRefusesOneTooMany) {
    const std::string tiles =
        folder.write("a.tmx", map_of(R"(<layer width="3" height="1"><data>1,2,3</data></layer>)"));
    const std::string properties = R"(<properties><property name="a"/><property name="b"/></properties>)";

    expect_edge({"run", folder.write("a.json", R"({"bough": 1})")}, "file_bytes", 12);
    expect_edge({"convert", folder.write("a.gltf", gltf_with_buffer("data:,abc")), "-"}, "decoded_bytes", 12);
    expect_edge({"run", folder.write("a.csv", "a,b,c\n")}, "columns", 3);
    SKIP_WITHOUT(pugixml);
    expect_edge({"run", tiles}, "decoded_bytes", 12);
    expect_edge({"run", tiles}, "map_side", 3);
    expect_edge({"run", folder.write("b.tmx", map_of(properties))}, "columns", 2);
}

TEST_F(Limit, OfDepthAndOfTermsCanBeRaisedToItsCeilingButNoFurther) {
    const std::string tree =
        R"({"bough": 1, "nodes": [)" + repeated(R"({"children": [)", 4999) + repeated("]}", 5000);

    expect_edge({"run", folder.write("a.json", tree)}, "json_depth", 10'000);
    expect_edge({"query", "ship", repeated("RigidBody($a), ", 200)}, "query_terms", 200);
    EXPECT_THAT(command({"run", "ship", "--limit", "json_depth=10001"}).err,
                HasSubstr("can be 10000 at most"));
    EXPECT_THAT(command({"run", "ship", "--limit", "node=5"}).err, HasSubstr(R"(did you mean "nodes")"));
    EXPECT_EQ(command({"run", "ship", "--limit", "nodes"}).status, 2);
    SKIP_WITHOUT(pugixml);
    expect_edge(
        {"run", folder.write("a.tmx", map_of(repeated("<group>", 1000) + repeated("</group>", 1000)))},
        "xml_depth", 1000);
}

TEST_F(Limit, AnAbsolutePathMayNotLeaveTheFolderUnlessThatIsAllowed) {
    const support::ScratchFolder elsewhere;
    const auto tileset = [](const std::string& path) {
        return map_of(R"(<tileset firstgid="1" source=")" + path + R"("/>)");
    };
    elsewhere.write("set.tsx", "<tileset/>");
    folder.write("set.tsx", "<tileset/>");
    const std::string outside = (elsewhere.path() / "set.tsx").generic_string();
    const std::string inside = (folder.path() / "set.tsx").generic_string();
    const std::string roundabout =
        (folder.path() / ".." / elsewhere.path().filename() / "set.tsx").generic_string();
    const std::string without_drive = outside.substr(outside.find('/'));

    for (const auto text_of : {gltf_with_buffer, +tileset}) {
        if (text_of == +tileset) {
            SKIP_WITHOUT(pugixml);
        }
        EXPECT_THAT(command({"run", folder.write("file", text_of(without_drive))}).err,
                    HasSubstr("absolute path"));
        EXPECT_EQ(command({"run", folder.write("file", text_of(inside))}).status, 0);
        EXPECT_THAT(command({"run", folder.write("file", text_of(roundabout))}).err,
                    HasSubstr("absolute path"));
        EXPECT_THAT(command({"run", folder.write("file", text_of(outside))}).err,
                    HasSubstr("--allow-absolute-paths"));
        EXPECT_EQ(command({"run", folder.file("file"), "--allow-absolute-paths"}).status, 0);
    }
}

#ifdef BOUGH_POSIX
TEST_F(Limit, APipeIsNeverOpened) {
    ASSERT_EQ(mkfifo(folder.file("pipe").c_str(), 0600), 0);
    const auto refusal = [&](const std::string& text) {
        return command({"run", folder.write("file", text)}).err;
    };

    EXPECT_THAT(refusal(gltf_with_buffer("pipe")), HasSubstr("not a regular file"));
    SKIP_WITHOUT(pugixml);
    for (const char* user : {R"(<tileset firstgid="1" source="pipe"/>)",
                             R"(<objectgroup><object template="pipe"/></objectgroup>)"})
        EXPECT_THAT(refusal(map_of(user)), HasSubstr("not a regular file"));
}
#endif

TEST_F(Limit, AQueryNamesAVeryDeepNodeByItsId) {
    const bough::Scene scene;
    bough::Node node = scene.root();
    for (int depth = 0; depth < 1024; ++depth) node = node.create_child("n");
    node.add<bough::RigidBody>();
    node.create_child().add<bough::RigidBody>().node().set_id("deepest");

    const auto outcome =
        command({"query", "-", "RigidBody($b)", "--format", "csv"}, support::saved(scene.root()));

    EXPECT_EQ(outcome.out, "b\n" + repeated("/n", 1024) + "\ndeepest\n");
}

TEST(OrdinaryFiles, GiveTheSameSceneAsCleanOnes) {
    const support::ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / u8"Mes scènes");
    const std::map<std::string, std::string> clean{
        {"JSON",
         "{\"bough\": 1,\n\"nodes\": [{\"name\": \"a\", \"components\": {\"RigidBody\": {\"mass\": "
         "1.5}}}]}\n"},
        {"GLTF", "{\"asset\": {\"version\": \"2.0\"},\n\"nodes\": [{\"translation\": [1.5, 0, 0]}]}\n"},
        {"TMX", map_of("\n<layer width=\"2\" height=\"1\" opacity=\"0.5\"><data>\n1,\n2\n</data></layer>\n")},
        {"CSV", "name,RigidBody.mass\na,1.5\n"}};

    for (const auto& [extension, text] : clean) {
        if (extension == "TMX" && !support::has_pugixml) continue;
        std::string windows;
        std::string wide = "\xff\xfe";
        for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string{letter};
        for (const char letter : windows) wide += {letter, '\0'};
        const std::string big_endian = std::string{"\xfe\xff\0", 3} + wide.substr(2, wide.size() - 3);
        const auto expected =
            command({"convert", folder.write("été 1." + bough::lower_case(extension), text), "-"});
        ASSERT_EQ(expected.status, 0) << expected.err;

        for (const std::string& variant : {windows, "\xef\xbb\xbf" + windows, wide, big_endian})
            EXPECT_EQ(command({"convert", folder.write("Mes scènes/été 1." + extension, variant), "-"}).out,
                      expected.out);
    }
}

}  // namespace
