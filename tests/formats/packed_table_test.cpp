#include "support/errors.hpp"

#include <bough/formats/diff.hpp>
#include <bough/formats/packed_table.hpp>
#include <bough/formats/tables.hpp>
#include <bough/scenegraph/runtime_types.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using testing::ElementsAre;
using testing::HasSubstr;

class TablesInMemory : public testing::Test {
protected:
    TablesInMemory() {
        define_component(scene.registry(), "Hold", {{"crates", "i32"}, {"port", "node"}, {"open", "bool"}});
        define_relation(scene.registry(), "Tows");
        const Node tug = scene.root().create_child("tug");
        const Node barge = tug.create_child("bärge");
        tug.add<Transform>(glm::vec3{1, 2, 3});
        add_component(barge, "Hold").set("crates", 258).set("port", tug).set("open", true);
        relate(tug, "Tows", barge);
    }

    Scene scene;
};

TEST_F(TablesInMemory, ColumnsAreLaidOutAsArrowHasThem) {
    const PackedTable table = pack_table(scene.root());

    const auto column = [&](const char* name) {
        return *std::ranges::find(table.columns, name, &PackedColumn::name);
    };
    EXPECT_EQ(table.rows, 2U);
    EXPECT_THAT(column("name").offsets, ElementsAre(0, 3, 9));
    EXPECT_THAT(column("Hold.crates").values, ElementsAre(0, 0, 0, 0, 2, 1, 0, 0));
    EXPECT_THAT(column("Hold.open").values, ElementsAre(0b10));
    EXPECT_THAT(column("Tows").validity, ElementsAre(0b01));
    EXPECT_THAT(table.types, HasSubstr(R"("port": "node")"));
}

TEST_F(TablesInMemory, ASubtreeIsPackedAsItsRowsAre) {
    const PackedTable by_column = pack_table(scene.root());
    const PackedTable by_row = pack_table(table_of(scene.root()));

    ASSERT_EQ(by_column.columns.size(), by_row.columns.size());
    for (std::size_t i = 0; i < by_row.columns.size(); ++i) {
        const PackedColumn& a = by_column.columns[i];
        const PackedColumn& b = by_row.columns[i];
        EXPECT_EQ(std::tie(a.name, a.validity, a.values, a.offsets, a.null_count),
                  std::tie(b.name, b.validity, b.values, b.offsets, b.null_count));
    }
}

TEST_F(TablesInMemory, ATableLoadsAsTheSceneThatItCameFrom) {
    Scene again;

    load_table(table_of(scene.root()), again.root(), {}, pack_table(scene.root()).types);

    EXPECT_THAT(diff(scene.root(), again.root()), testing::IsEmpty());
}

TEST_F(TablesInMemory, ACellOfAnotherTypeIsRefusedWithItsPlace) {
    const Table table{{{"RigidBody.mass", ValueType::f32}},
                      [](const Table::RowReader& read) { read(std::array{Value{std::string{"heavy"}}}); }};

    EXPECT_THAT(support::error_from([&] { return pack_table(table); }),
                HasSubstr(R"("heavy" in the column "RigidBody.mass")"));
    EXPECT_THAT(support::error_from([&] { return load_table(table, scene.root()); }),
                HasSubstr("<table>: row 1"));
}

}  // namespace
