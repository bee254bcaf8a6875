#include "support/errors.hpp"
#include "support/files.hpp"

#include <bough/formats/tables.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

class Csv : public testing::Test {
protected:
    /// The scene file of that table, or the error.
    std::string imported(const std::string& text) {
        const Scene scene;
        const std::string error =
            error_from([&] { load(folder.write("t.CSV", text), scene.root(), {.on_warning = note}); });
        EXPECT_TRUE(error == "no error" ||
                    (scene.size() == 0 && saved(scene.root()) == saved(Scene{}.root())));
        return error == "no error" ? saved(scene.root()) : error.substr(error.find("t.CSV"));
    }

    std::string exported(const Scene& scene) {
        std::ostringstream text;
        write_csv(scene.root(), text, {note});
        return text.str();
    }

    ScratchFolder folder;
    std::string warnings;
    std::function<void(const std::string&)> note = [this](const std::string& message) {
        warnings += message + '\n';
    };
};

TEST_F(Csv, HasARowForEachNodeAColumnForEachFieldAndNothingWhereAComponentIsAbsent) {
    const Scene scene;
    load_text(R"({"bough": 1, "types": {"Tag": {}, "Likes": "relation"}, "nodes": [
        {"name": "a", "components": {"RigidBody": {"mass": 0.1}}, "relations": {"Likes": "b"},
         "children": [{"name": "b", "components": {"Tag": {}, "Velocity": {"linear": {"y": -2}}}}]}]})",
              scene.root());

    EXPECT_EQ(exported(scene),
              "id,name,parent,RigidBody.mass,RigidBody.drag,Tag,Velocity.linear.x,Velocity.linear.y,Velocity."
              "linear.z,Likes\n"
              "#1,a,,0.1,5.0,,,,,\"[\"\"#2\"\"]\"\n"
              "#2,b,#1,,,true,0.0,-2.0,0.0,\n");
    EXPECT_EQ(imported(exported(scene)), saved(scene.root()));
}

TEST_F(Csv, TextStaysTextInASpreadsheetAndComesBackUnchanged) {
    Scene scene;
    define_component(scene.registry(), "Note", {{"text", "string"}});
    for (const char* text :
         {"=1+1", "'=1", "+1", "-x", "@a", " =1", "'plain", "12", "true", "", " pad ", "a,\"b\";\r\nc"})
        add_component(scene.root().create_child(text), "Note").set("text", text);

    const std::string csv = exported(scene);

    EXPECT_THAT(csv, HasSubstr("#1,'=1+1,,'=1+1\n"));
    EXPECT_EQ(imported(csv), saved(scene.root()));
}

TEST_F(Csv, AsSpreadsheetsSaveItGivesTheSameScene) {
    const std::string clean =
        imported("name,parent,RigidBody.mass,fuel,armed\nship,,1.5,0.25,true\nmást,ship,2,,false\n");
    EXPECT_THAT(
        clean,
        HasSubstr(
            R"("RigidBody": {"mass": 1.5, "drag": 5}, "armed": {"value": true}, "fuel": {"value": 0.25})"));

    for (const char* text : {
             "\xef\xbb\xbfName;PARENT;rigidbody.MASS;fuel;armed\r\nship;;1,5;0,25;TRUE\r\n;;;;\r\n\r\nmást;"
             "ship;2;;FALSE",
             "Fleet, "
             "2026\n\nname\tparent\tRigidBody.mass\tfuel\tarmed\t\nship\t\t1.5\t0."
             "25\tTrue\t\nmást\tship\t2\t\tFalse\t\n",
             "Fleet,,,,\r name , parent,RigidBody.mass,fuel,armed\rship,,\"1,5\",\"0,25\",true\rmást,ship, 2 "
             ",,false\r",
             "sep=;\n\"name\";\"parent\";\"RigidBody.mass\";\"fuel\";\"armed\"\n\"ship\";\"\";\"1.5\";\"0."
             "25\";\"true\"\n\"mást\";\"ship\";\"2\";\"\";\"false\"\n",
         }) {
        EXPECT_EQ(imported(text), clean) << text;
    }
}

TEST_F(Csv, CodesAreNotTakenForNumbers) {
    EXPECT_THAT(imported("zip,serial\n01234,123456789012345678901\n"),
                HasSubstr(R"("serial": {"value": "123456789012345678901"}, "zip": {"value": "01234"})"));
}

TEST_F(Csv, AsOtherProgramsWriteItIsUnderstood) {
    EXPECT_THAT(imported(",kind\na,x\n"), HasSubstr(R"("column1": {"value": "a"}, "kind": {"value": "x"})"));
    EXPECT_THAT(imported("id, parent\n1, \n2, 1.0\n"), HasSubstr(R"({"id": "2", "name": "", "parent": "1")"));
    EXPECT_THAT(imported("name,tags\na,\"[\"\"red\"\"]\"\n"), HasSubstr(R"("tags": {"value": "string"})"));
    imported("name,hp\na,1\nb,n/a\n");
    EXPECT_THAT(warnings, HasSubstr(R"(t.CSV:3: column "hp" is read as text, since "n/a" is no number)"));
}

TEST_F(Csv, AFaultIsNamedWithItsLine) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"", "t.CSV:1: the table is empty"},
        {"name,x\n\n\"a,1\n", "t.CSV:3: a quote is never closed"},
        {"name,x\na,1\nb,2\nc,1,5\n", "t.CSV:4: the row has 3 cells"},
        {"name;RigidBody.mass\na;1.000\nb;950\n", "ambiguous"},
        {"Inventory, March\nname,hp\na,1\n", "t.CSV:2: it is ambiguous"},
        {"hp\n1,5\n2,5\n", "t.CSV:2: the row has 2 cells"},
        {"name,Transform.translaton.x\na,1\n", "did you mean \"translation\""},
        {"name,NAME\na,b\n", "the header has it twice"},
        {"name,x\n\"two\nlines\",1\nm\xe1st,2\n", "t.CSV:4: the text is not UTF-8"},
        {"name,RigidBody.mass\na,5 kg\n", "t.CSV:2: column \"RigidBody.mass\": expected a number"},
        {"name,RigidBody.mass\na,\"1,234\"\n", "ambiguous"},
        {"name;RigidBody.mass\na;1,5\nb;1.234\n", "t.CSV:3: column"},
        {"name,RigidBody.mass,RigidBody.drga\na,1,2\n", "did you mean \"drag\""},
        {"name,parent\n\"two\nlines\",\nb,nobody\n", "t.CSV:4: node \"b\""},
        {"name,parent\na,b\nb,a\n", "cycle"},
        {"name,Shear.matrix\na,\"[1]}, \"\"Transform\"\": {\"\n", "one line of JSON"},
    };
    for (const auto& [text, message] : faults) EXPECT_THAT(imported(text), HasSubstr(message)) << text;
}

TEST_F(Csv, AFaultInAValueOrAReferenceIsNamedWithItsRow) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"id,name\n7,a\n7,b\n", R"(t.CSV:3: node "b": id: duplicate id "7", first used at )"},
        {"id,name\n7,a\n7,b\n", "t.CSV:2"},
        {"name,parent\na,b\nb,a\n", R"(t.CSV:2: node "a": parent: the parents form a cycle)"},
        {"name,parent\na,\na,\nb,a\n", R"(t.CSV:4: node "b": parent: "a" is ambiguous)"},
        {"name,RigidBody.mass\na,1\nb,1e39\n",
         R"(t.CSV:3: column "RigidBody.mass": the number "1e+39" is out of range for f32)"},
        {"name,Collider.layers\na,1\nb,1.5\n",
         R"(t.CSV:3: column "Collider.layers": expected a whole number from 0)"},
        {"name,Light.kind\na,piont\n", R"(t.CSV:2: column "Light.kind": "piont" is none of)"},
        {"name,Shear.matrix\na,\"[1,0,0,0,true,0,0,0,1]\"\n",
         R"(t.CSV:2: column "Shear.matrix": [4]: expected a number, found true)"},
        {"name,Likes\na,\"[\"\"/a\"\",\"\"/b\"\"]\"\n", R"(t.CSV:2: column "Likes": [1]: no node at "/b")"},
        {"name,ChildOf\na,\"[\"\"a\"\"]\"\n", R"(t.CSV: column "ChildOf": cannot define ChildOf)"},
    };
    for (const auto& [text, message] : faults) EXPECT_THAT(imported(text), HasSubstr(message)) << text;
}

TEST_F(Csv, ARowMayComeBeforeItsParentAndItsTargets) {
    EXPECT_THAT(
        imported(
            "id,name,parent,Chase.prey,Likes\nc,cat,/room,m,\"[\"\"mouse\"\"]\"\nr,room,,,\nm,mouse,r,,\n"),
        HasSubstr(R"({"id": "c", "name": "cat", "parent": "r", "components": {"Chase": {"prey": "m"}}, )"
                  R"("relations": {"Likes": ["m"]}})"));
}

TEST_F(Csv, CannotGiveAnExclusiveRelationTwoTargets) {
    Scene scene;
    define_relation(scene.registry(), "DockedTo", {.exclusive = true});
    const auto file = folder.write("t.csv", "name,DockedTo\na,b\nb,\"[\"\"a\"\", \"\"b\"\"]\"\n");

    EXPECT_THAT(error_from([&] { load(file, scene.root()); }),
                HasSubstr(R"(t.csv:3: column "DockedTo": DockedTo is exclusive)"));
    EXPECT_EQ(scene.size(), 0U);
}

TEST_F(Csv, CannotReplaceATypeThatTheSceneUses) {
    const Scene scene;
    scene.root().create_child().add<RigidBody>();
    const auto file = folder.write("t.csv", "name,RigidBody\na,heavy\n");

    EXPECT_THAT(error_from([&] { load(file, scene.root()); }),
                HasSubstr(R"(t.csv: column "RigidBody": the scene already uses a different RigidBody)"));
    EXPECT_EQ(scene.size(), 1U);
}

TEST(JsonTable, HasARowALine) {
    Scene scene;
    const auto written = [&] {
        std::ostringstream text;
        write_json(table_of(scene.root()), text);
        return text.str();
    };
    EXPECT_EQ(written(), "[]\n");

    scene.root().create_child("a\"b").add<RigidBody>(0.1F, std::numeric_limits<float>::infinity());
    scene.root().create_child();

    EXPECT_EQ(written(), R"([
{"id": "#1", "name": "a\"b", "parent": null, "RigidBody.mass": 0.1, "RigidBody.drag": "Infinity"},
{"id": "#2", "name": "", "parent": null, "RigidBody.mass": null, "RigidBody.drag": null}
]
)");
}

TEST_F(Csv, WhatItCannotHoldIsReported) {
    const Scene scene;
    scene.add_resource<RigidBody>();
    scene.root().create_child().add<Mesh>(make_cuboid({1, 1, 1})).set_name("box");

    exported(scene);

    for (const char* part : {"Mesh.geometry", "the root", "names and IDs"})
        EXPECT_THAT(warnings, HasSubstr(part));
}

TEST_F(Csv, AParentThatAToolHasMadeAFloatOfStillFindsItsRow) {
    const std::string clean = imported("id,name,parent\n1,2.0,\n2,b,1\n100000,c,2\n4,d,100000\n");

    EXPECT_EQ(imported("id,name,parent\n1,2.0,\n2,b,1.0\n100000,c,2.0\n4,d,100000.0\n"), clean);
    EXPECT_EQ(imported("id,name,parent\n1,2.0,NA\n2,b,1\n100000,c,2\n4,d,1e+05\n"), clean);
    EXPECT_EQ(imported("id;name;parent\n1;2.0;\n2;b;1,0\n100000;c;2,0\n4;d;1,00E+05\n"), clean);
    EXPECT_THAT(imported("name,parent\nNA,\nb,NA\n"), HasSubstr(R"("name": "b", "parent": "#1")"));
    EXPECT_THAT(imported("id,parent\n9007199254740992,\n9007199254740993,\n3,9.007199254740992e+15\n"),
                HasSubstr(R"(t.CSV:4: parent: "9.007199254740992e+15" is ambiguous)"));
}

TEST_F(Csv, EveryHeaderThatToolsWriteKeepsItsCells) {
    const std::string scene = imported(
        "...1,name,price,price.1,$ spent,Size..cm.,a,A,parent\xc2\xa0\n7,x,1,2,3,4,5,6,\n8,y,,,,,,,x\n");

    EXPECT_THAT(scene, HasSubstr(R"({"A": {"value": 6}, "Size_cm": {"value": 4}, "_$ spent": {"value": 3}, )"
                                 R"("_1": {"value": 7}, "a": {"value": 5}, "price": {"value": 1, "1": 2}})"));
    EXPECT_THAT(scene, HasSubstr(R"("name": "y", "parent": "#1")"));
    EXPECT_THAT(warnings, HasSubstr(R"(the column "$ spent" is read as "_$ spent")"));
}

TEST_F(Csv, TwoTablesWithANumberedTwinLoadIntoOneSceneAndComeBack) {
    const Scene scene;
    const auto file = folder.write("t.csv", "name,price,price.1,a,A\nx,1,2,3,4\n");

    load(file, scene.root());
    load(file, scene.root());

    EXPECT_EQ(get_component(scene.at("/x[1]"), "price").get<std::int64_t>("1"), 2);
    EXPECT_EQ(imported(exported(scene)), saved(scene.root()));
}

TEST_F(Csv, APlusSignMakesNoTextOfAQuantityAndNoNumberOfACode) {
    EXPECT_THAT(
        imported("name,change,step,phone,slack\na,+1.5,+2,+4420,+-5\nb,+2,-1,+33,+-1\n"),
        HasSubstr(
            R"({"change": {"value": 1.5}, "phone": {"value": "+4420"}, "slack": {"value": "+-5"}, "step": {"value": 2}})"));
    EXPECT_THAT(imported("name,zone\na,+0100\nb,-0500\n"), HasSubstr(R"("zone": {"value": "-0500"})"));
    EXPECT_THAT(imported("name,RigidBody.mass\na,+-5\n"), HasSubstr("expected a number"));
}

TEST_F(Csv, AListOfPathsThatNameNoRowIsText) {
    EXPECT_THAT(imported("name,search\nshell,\"[\"\"/\"\",\"\"/usr/bin\"\"]\"\n"),
                HasSubstr(R"("search": {"value": "string"})"));
}

TEST_F(Csv, TextThatEqualsIdsIsAReferenceWithAWarning) {
    imported("id,Chase.prey\n#1,#2\n#2,\n");
    EXPECT_EQ(warnings, "");

    EXPECT_THAT(imported("id,Paint.colour\nred,blue\nblue,\n"), HasSubstr(R"("Paint": {"colour": "node"})"));
    EXPECT_THAT(warnings, HasSubstr(R"(column "Paint.colour" is read as references)"));
}

TEST_F(Csv, ASharedFieldIsReportedOnlyIfItHoldsSomething) {
    const Scene scene;
    const auto material = scene.root().create_child().add<Material>();
    exported(scene);
    EXPECT_EQ(warnings, "");

    material->texture = std::make_shared<const Texture>();
    exported(scene);

    EXPECT_EQ(warnings, "a table cannot hold Material.texture, so that is left out\n");
}

}  // namespace
