#include "support/errors.hpp"
#include "support/files.hpp"

#include <bough/query/query_builder.hpp>
#include <bough/query/query_system.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::error_from;
using testing::HasSubstr;

struct Fuel {
    float litres = 0;
    std::string grade;
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres, grade))
struct DockedTo {};

class Queries : public testing::Test {
protected:
    Queries() {
        scene.registry().add<Fuel>();
        support::load_text(
            R"({"bough": 1, "types": {"Ship": {}, "Crew": {"count": "i64"}, "DockedTo": "relation", "Odd name": {}}, "nodes": [
            {"name": "mars", "components": {"Odd name": {}, "Transform": {"translation": [1, 2, 3]}}}, {"name": "venus"},
            {"name": "a", "components": {"Ship": {}, "Fuel": {"litres": 0.1, "grade": "low"}, "Crew": {"count": 2}}, "relations": {"DockedTo": "mars"}},
            {"name": "b", "components": {"Ship": {}, "Fuel": {"litres": 30}, "Crew": {"count": 9007199254740993}}, "relations": {"DockedTo": "mars"}},
            {"name": "c", "components": {"Ship": {}, "Fuel": {"litres": 8}}, "relations": {"DockedTo": "venus"}},
            {"name": "d", "components": {"Ship": {}}}]})",
            scene.root());
    }

    static std::string text_of(const Query& query) {
        std::string text;
        for (const auto& row : query.rows()) {
            for (const Value& value : row) text += (&value == row.data() ? "" : ",") + to_text(value);
            text += ' ';
        }
        return text;
    }

    std::string ask(std::string_view text) const { return text_of(Query{scene, text}); }
    std::string refusal(std::string_view text) const {
        return error_from([&] { Query{scene, text}; });
    }

    Scene scene;
};

TEST_F(Queries, CompareFieldsOfEveryKindExactly) {
    EXPECT_EQ(ask("Ship($s), $s.Fuel.litres == 0.1"), "/a ");
    EXPECT_EQ(ask("Ship($s), $s.Crew.count > 9007199254740992"), "/b ");
    EXPECT_EQ(ask(R"(Ship($s), $s.Fuel.grade == "low")"), "/a ");
    EXPECT_EQ(ask("Ship($s), $s.Fuel.litres < $s.Crew.count, $s != a"), "/b ");
    EXPECT_EQ(
        ask(R"("Odd name"($p), $p.Transform.translation.y >= 2 select $p.name, $p.Transform.translation)"),
        "mars,1,2,3 ");
}

TEST_F(Queries, SortWithNullLastAndStopAtTheLimit) {
    EXPECT_EQ(ask("Ship($s) select $s, $s.Fuel.litres as fuel order by fuel desc"), "/b,30 /c,8 /a,0.1 /d, ");
    EXPECT_EQ(ask("Ship($s) ORDER BY $s.Fuel.litres LIMIT 2"), "/a /c ");
    EXPECT_EQ(Query(scene, "Ship($s) limit 3").count(), 3U);
    EXPECT_EQ(ask("Ship($s) limit 0"), "");
    EXPECT_EQ(ask("DockedTo($s, $p) select $p order by $p"), "/mars /venus ");
}

TEST_F(Queries, AggregateByGroupPassingOverNulls) {
    EXPECT_EQ(ask("Ship($s), ?DockedTo($s, $p) select $p, count(), count($s.Crew.count), sum($s.Crew.count), "
                  "min($s.Fuel.litres), max($s.Fuel.litres) order by $p"),
              "/mars,2,2,9007199254740995,0.1,30 /venus,1,0,0,8,8 ,1,0,0,, ");
    EXPECT_EQ(ask("Ship($s), $s.Fuel.litres > 1 select mean($s.Fuel.litres)"), "19 ");
    EXPECT_EQ(ask("DockedTo($s, $p) select count() group by $p order by count()"), "1 2 ");
    EXPECT_EQ(ask("DockedTo($s, $s) select count(), mean($s.Fuel.litres)"), "0, ");
}

TEST_F(Queries, ArePreparedOnceAndSeeTheLiveSceneWithNewParameters) {
    Query query{scene, "DockedTo($s, :port), $s.Fuel.litres < :low"};
    EXPECT_THAT(error_from([&] { query.count(); }), HasSubstr(":port has no value"));

    EXPECT_EQ(text_of(query.bind("port", "mars").bind("low", 10)), "/a ");
    EXPECT_EQ(text_of(query.bind("port", scene.at("/venus"))), "/c ");
    scene.at("/c").get<Fuel>()->litres = 50;
    EXPECT_EQ(query.count(), 0U);
    scene.at("/venus").destroy();
    relate<DockedTo>(scene.at("/a"), scene.root().create_child());
    EXPECT_EQ(query.count(), 0U);
    EXPECT_EQ(error_from([&] { query.bind("low", "ten"); }),
              R"(cannot bind :low: expected a number, found "ten")");
    EXPECT_THAT(error_from([&] { query.bind("lwo", 1); }), HasSubstr(R"(did you mean "low"?)"));
}

TEST_F(Queries, TheBuilderWritesTheSameFromTypes) {
    const Variable ship{"ship"};

    const Query query = QueryBuilder{scene}
                            .related<DockedTo>(ship, scene.at("/mars"))
                            .lacks<Transform>(ship)
                            .where(ship, &Fuel::litres, ">", 1)
                            .build();

    EXPECT_EQ(text_of(query), "/b ");
}

TEST_F(Queries, AReaderMayEditTheSceneAndTheQueryGoesOnAsItWas) {
    const Node mars = scene.at("/mars");
    for (int i = 0; i < 2000; ++i) relate<DockedTo>(scene.root().create_child(), mars);
    int matches = 0;

    Query{scene, "DockedTo($s, mars)"}.each([&](const Match& match) {
        ++matches;
        unrelate<DockedTo>(match.node("s"), mars);
        relate<DockedTo>(scene.root().create_child(), mars);
        match.node("s").destroy();
    });

    EXPECT_EQ(matches, 2002);
    EXPECT_EQ(sources<DockedTo>(mars).size(), 2002U);
}

TEST_F(Queries, ASystemRunsOnTheMatchesThatATraversalWouldReach) {
    struct Refuel : QuerySystem<Refuel> {
        const char* query = "Fuel($ship), DockedTo($ship, $port)";
        static void process_match(const Match& match, float dt) {
            match.node("ship").get<Fuel>()->litres += dt;
        }
    };
    scene.at("/b").set_enabled(false);
    Refuel refuel;

    traverse(scene.root(), refuel, {.dt = 1});
    traverse(scene.at("/c"), refuel, {.dt = 1});

    EXPECT_EQ(ask("Fuel($s) select $s.Fuel.litres order by $s"), "1.1 30 10 ");
}

TEST_F(Queries, ThePlanIsTheSameInAnyOrderAndShowsWhatWasFound) {
    for (int i = 0; i < 1000; ++i) add_component(scene.root().create_child(), "Ship");

    const std::string plan = Query{scene, "Ship($s), DockedTo($s, $p), Transform($p)"}.explain();

    EXPECT_EQ(plan, Query(scene, "Transform($p), Ship($s), DockedTo($s, $p)").explain());
    EXPECT_THAT(plan, testing::ContainsRegex("1 +Transform.* 1 +1\n2 +DockedTo.* 2 +2\n3 +Ship.*a test"));
}

TEST_F(Queries, AnErrorPointsAtItsPlace) {
    EXPECT_EQ(refusal("Ship($é), // the ships\n  Fule($é)"),
              "query:2:3: unknown component or relation \"Fule\"; did you mean \"Fuel\"?\n"
              "    Fule($é)\n"
              "    ^~~~");
    const std::vector<std::pair<const char*, const char*>> mistakes{
        {"", "expected a term"},
        {"Ship($s", "1:8: expected \")\""},
        {"Ship($s) Fuel($s)", "expected a comma"},
        {"Ship(\"a)", "never closed"},
        {"Ship($a), $a.name == 'a'", "double quotes"},
        {"Ship($a, $b)", "one argument"},
        {"DockedTo($a)", "two arguments"},
        {"ChildOff($a, $b)", "did you mean \"ChildOf\""},
        {"DockedTo($s, marz)", "did you mean \"mars\""},
        {"Ship($s), $s.Fuel.litre < 1", "1:19: no field \"litre\""},
        {"Ship($s), $s.Fuel.litres < lots", "expected a number"},
        {"Ship($s), $s.Transform.scale < 1", "pick a field"},
        {"Ship($s), $s != $t", "nothing binds $t"},
        {"Ship($s) || Fuel($t)", "nothing binds"},
        {"Ship($s), ?DockedTo($s, $p), ?ChildOf($s, $p)", "two optional terms"},
        {"Ship($ship) select $shp", "did you mean \"$ship\""},
        {"Ship($s) select sum($s)", "only numbers"},
        {"Ship($s) limit -1", "whole number"},
    };
    for (const auto& [text, cause] : mistakes) EXPECT_THAT(refusal(text), HasSubstr(cause)) << text;
}

TEST(Query, GoesOnWithTheLinksAsTheyWereLongAfterItsFirstRows) {
    const Scene scene;
    for (int i = 0; i < 5000; ++i) relate<DockedTo>(scene.root().create_child(), scene.root());
    std::size_t rows = 0;

    Query{scene, "DockedTo($ship, $port)"}.each([&](const Match& /*row*/) {
        if (rows++ > 0) return;
        for (const Node ship : scene.root().children()) unrelate<DockedTo>(ship, scene.root());
    });

    EXPECT_EQ(rows, 5000U);
}

TEST_F(Queries, ARunThatIsPastItsTimeLimitThrows) {
    Query query{scene, "DockedTo($ship, $port)"};
    const std::size_t count = query.count();

    EXPECT_EQ(query.set_time_limit(std::chrono::hours{1}).count(), count);
    EXPECT_THAT(error_from([&] { return query.set_time_limit({}).count(); }),
                HasSubstr("stopped after 0 ms"));
}

}  // namespace
