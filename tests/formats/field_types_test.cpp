// Each kind of field comes back from each format, follows a copy, and shows in a diff and a trace.
#include "support/field_types.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <bough/formats/diff.hpp>
#include <bough/formats/tables.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/query/query.hpp>

#include <gmock/gmock.h>
#include <boost/unordered/unordered_flat_map.hpp>
#include <glm/gtc/type_precision.hpp>

#include <chrono>
#include <forward_list>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <variant>

namespace {

using namespace bough;
using namespace field_types;
using namespace std::chrono_literals;
using support::error_from;
using support::load_text;
using support::saved;
using testing::HasSubstr;

/// A scene with `/crate`, which has a RigidBody, and `/a`, which is given the field.
class Fields : public testing::Test {
protected:
    template <class T>
    void give(T value) {
        for (const AnyRef& old : components_of(holder)) remove_component(holder, old.type());
        scene.registry().add<Holder<T>>("Holder" + std::to_string(types_++));
        holder.add(Holder<T>{std::move(value)});
    }

    template <class T>
    static const T& field_of(Node node) {
        return node.get<const Holder<T>>()->field;
    }

    /// The field's JSON in a scene file.
    std::string written() const {
        const std::string file = saved(scene.root());
        const std::size_t start = file.find(R"("field": )") + 9;
        return file.substr(start, file.find("}}}", file.find('\n', start) - 4) - start);
    }

    /// By each format that can hold a component.
    std::vector<Scene> reloaded() const {
        std::vector<Scene> scenes;
        for (const char* name : {"scene.json", "scene.glb", "scene.csv"}) {
            save(scene.root(), folder_.path() / name,
                 {[](const std::string& warning) { ADD_FAILURE() << warning; }});
            load(folder_.path() / name, scenes.emplace_back(scene.registry()).root());
            EXPECT_EQ(saved(scenes.back().root()), saved(scene.root())) << name;
            EXPECT_TRUE(diff(scene.root(), scenes.back().root()).empty()) << name;
        }
        return scenes;
    }

    template <class T>
    void expect_round_trip(const T& value, const std::string& json) {
        give(value);
        EXPECT_EQ(written(), json);
        for (const Scene& again : reloaded()) EXPECT_TRUE(field_of<T>(again.at("/a")) == value) << json;
    }

    template <class T>
    static std::string refusal(const std::string& json) {
        Registry registry;
        registry.add<Holder<T>>("H");
        return support::load_error(R"({"bough": 1, "nodes": [{"name": "a", "components": {"H": {"field": )" +
                                       json + R"(}}}, {"name": "b", "components": {"RigidBody": {}}}]})",
                                   registry);
    }

    template <class T>
    std::string save_error(T value) {
        give(std::move(value));
        return error_from([&] { return saved(scene.root()); });
    }

    template <class T>
    static std::string text_of(const T& value) {
        return reflection::value_text(reflection::shape_of<T>(), &value);
    }

    Scene scene;
    Node holder = scene.root().create_child("a");
    Node crate = scene.root().create_child("crate");
    Ref<RigidBody> body = crate.add<RigidBody>(3.0F, 1.0F);

private:
    support::ScratchFolder folder_;
    int types_ = 0;
};

TEST_F(Fields, MapsAndSetsComeBack) {
    expect_round_trip(std::map<std::string, int>{{"rope", 2}, {"\"é\"", 1}}, R"({"\"é\"": 1, "rope": 2})");
    expect_round_trip(std::map<std::string, int>{{"$id", 2}}, R"([["$id", 2]])");
    expect_round_trip(std::map<int, float, std::greater<>>{{1, 0.5F}, {2, 1}}, "[[2, 1], [1, 0.5]]");
    expect_round_trip(std::multimap<std::string, int>{{"a", 2}, {"a", 1}}, R"([["a", 2], ["a", 1]])");
    expect_round_trip(std::set<int>{}, "[]");
    expect_round_trip(std::multiset<int>{4, 4, 1}, "[1, 4, 4]");
}

TEST_F(Fields, UnorderedContainersAreSavedInOneOrderHoweverTheyWereFilled) {
    std::unordered_set<int> roomy(1000);
    for (const int number : {2, -7, 10, 100}) roomy.insert(number);

    expect_round_trip(roomy, "[-7, 2, 10, 100]");
    expect_round_trip(std::unordered_set<int>{100, 10, -7, 2}, "[-7, 2, 10, 100]");
    expect_round_trip(std::unordered_multimap<int, int>{{1, 6}, {1, 5}, {1, 7}}, "[[1, 5], [1, 6], [1, 7]]");
    expect_round_trip(boost::unordered_flat_map<std::string, bool>{{"b", true}, {"a", false}},
                      R"({"a": false, "b": true})");
}

TEST_F(Fields, VariantsGoByTheNameOfTheirType) {
    using Choice = std::variant<std::monostate, int, Attack, std::vector<int>, std::vector<float>>;

    expect_round_trip(Choice{}, R"({"monostate": {}})");
    expect_round_trip(Choice{5}, R"({"i32": 5})");
    expect_round_trip(Choice{Attack{}}, R"({"Attack": {"target": null}})");
    expect_round_trip(Choice{std::vector{1}}, R"({"list": [1]})");
    expect_round_trip(Choice{std::vector{1.0F}}, R"({"list#2": [1]})");
}

TEST_F(Fields, TuplesAndTheRestOfTheStandardLibraryComeBack) {
    expect_round_trip(std::pair{1, std::string{"x"}}, R"([1, "x"])");
    expect_round_trip(std::tuple{true, 0.1, std::pair{1, 2}}, "[true, 0.1, [1, 2]]");
    expect_round_trip(std::vector{true, false, true}, "[true, false, true]");
    expect_round_trip(std::forward_list{1, 2}, "[1, 2]");
    expect_round_trip(std::filesystem::path{u8"maps/höhle.tmx"}, R"("maps/höhle.tmx")");
    expect_round_trip(std::filesystem::path{}, R"("")");
    expect_round_trip(250ms, "250");
    expect_round_trip(std::chrono::duration<float>{0.1F}, "0.1");
}

TEST_F(Fields, GlmTypesOfAnyNumberComeBack) {
    expect_round_trip(glm::ivec2{3, -4}, "[3, -4]");
    expect_round_trip(glm::u8vec4{0, 1, 2, 255}, "[0, 1, 2, 255]");
    expect_round_trip(glm::bvec1{true}, "[true]");
    expect_round_trip(glm::dvec3{0.1, 0.2, 1e300}, "[0.1, 0.2, 1e+300]");
    expect_round_trip(glm::dquat{4, 1, 2, 3}, "[1, 2, 3, 4]");
    expect_round_trip(glm::dmat2x3{1, 2, 3, 4, 5, 6}, "[1, 2, 3, 4, 5, 6]");
}

TEST_F(Fields, AnOptionalThatHoldsNothingIsNotAnEmptyOne) {
    using Twice = std::optional<std::optional<Node>>;

    expect_round_trip(std::optional<Node>{}, "null");
    expect_round_trip(std::optional{Node{}}, R"({"$value": null})");
    expect_round_trip(Twice{std::in_place}, R"({"$value": null})");
    expect_round_trip(Twice{std::in_place, Node{}}, R"({"$value": {"$value": null}})");
}

TEST_F(Fields, ContainersNestAndMayHoldWhatCannotBeCopied) {
    using Chains = std::map<int, std::variant<int, std::unique_ptr<Link>>>;
    Chains chains;
    chains[1] = std::make_unique<Link>(Link{1, std::make_unique<Link>(Link{2, nullptr})});
    give(std::move(chains));

    EXPECT_EQ(written(), R"([[1, {"optional": {"number": 1, "next": {"number": 2, "next": null}}}]])");
    for (const Scene& again : reloaded())
        EXPECT_EQ(std::get<1>(field_of<Chains>(again.at("/a")).at(1))->next->number, 2);
}

TEST_F(Fields, ARefFindsAComponentThatComesLaterInTheFile) {
    using Refs = std::tuple<Ref<RigidBody>, std::vector<Ref<const RigidBody>>, Ref<RigidBody>>;
    give(Refs{body, {body}, {}});

    EXPECT_EQ(written(), R"(["#2", ["#2"], null])");
    for (const Scene& again : reloaded()) {
        const auto& [direct, listed, empty] = field_of<Refs>(again.at("/a"));
        EXPECT_EQ(direct, again.at("/crate").get<RigidBody>());
        EXPECT_EQ(listed.at(0)->mass, 3);
        EXPECT_FALSE(empty);
    }
}

TEST_F(Fields, RefsMayFormACycleAndEachLoadHasItsOwn) {
    const Ref<Partner> first = holder.add<Partner>();
    first->other = crate.add<Partner>(first);
    const std::string file = saved(scene.root());

    const std::vector<Node> copies = load_text(file, scene.root());
    const Ref<Partner> loaded = copies[0].get<Partner>();

    EXPECT_EQ(loaded->other.node(), copies[1]);
    EXPECT_EQ(loaded->other->other, loaded);
    copies[1].remove<Partner>();
    EXPECT_FALSE(loaded->other);
}

TEST_F(Fields, KeysThatDifferOnlyInNodesThatAreGoneLoadAsOne) {
    struct HashOfNode {
        std::size_t operator()(const std::pair<Node, int>& edge) const {
            return std::hash<Node>{}(edge.first);
        }
    };
    using Edges = std::unordered_set<std::pair<Node, int>, HashOfNode>;
    give(Edges{});

    const std::vector<Node> loaded = load_text(
        R"({"bough": 1, "nodes": [{"components": {"Holder0": {"field": [[null, 1], [null, 1]]}}}]})",
        scene.root());

    EXPECT_EQ(field_of<Edges>(loaded.at(0)).size(), 1U);
}

TEST_F(Fields, TextCannotPointARefAtATransientComponent) {
    give(Ref<field_types::Cache>{});
    crate.add<field_types::Cache>(1);

    EXPECT_THAT(error_from([&] { set_field_text(components_of(holder).at(0), "field", "/crate"); }),
                HasSubstr("transient"));
}

TEST_F(Fields, TextSetsAFieldWhollyOrNotAtAll) {
    using Loot = std::tuple<std::vector<int>, float, Ref<RigidBody>>;
    give(std::vector<Loot>{});
    const AnyRef component = components_of(holder).at(0);
    const AnyRef weight = get_component(crate, "RigidBody");
    const std::string text = R"([[[1, 2], 0.1, "#2"]])";
    ChangeReader writes{scene};
    writes.watch_writes<RigidBody>();
    writes.mark_read();

    set_field_text(component, "field", R"([[[1, 2], 0.1, "/crate"]])");
    for (const char* bad : {R"([[[3], 0.2, "/a"]])", R"([[[3], "x", null]])", "[[", ""})
        EXPECT_THROW(set_field_text(component, "field", bad), Error) << bad;
    for (const char* bad : {"1,234", "5 kg", "1e99", ""})
        EXPECT_THROW(set_field_text(weight, "mass", bad), Error) << bad;

    EXPECT_EQ(field_text(component, "field"), text);
    EXPECT_FALSE(writes.has_news());
    set_field_text(weight, "mass", " +1,5 ");
    EXPECT_EQ(field_text(weight, "mass"), "1.5");
    EXPECT_TRUE(writes.has_news());
    EXPECT_THAT(error_from([&] { return field_text(add_component(crate, "RigidBody"), "mas"); }),
                HasSubstr("mass"));
}

TEST_F(Fields, ARefToAComponentThatIsGoneIsSavedAsNull) {
    give(body);
    crate.remove<RigidBody>();
    crate.add<RigidBody>();

    EXPECT_EQ(written(), "null");
}

TEST_F(Fields, ATableEmptiesARefToWhatItLeavesOut) {
    give(scene.root().add<RigidBody>());
    const support::ScratchFolder folder;
    const Scene again{scene.registry()};

    save(scene.root(), folder.path() / "a.csv", {[](const std::string& /*warning*/) {}});
    load(folder.path() / "a.csv", again.root());

    EXPECT_FALSE(field_of<Ref<RigidBody>>(again.at("/a")));
    EXPECT_EQ(written(), R"("/")");
}

TEST_F(Fields, ATableRefusesARefToAComponentThatItLacks) {
    give(body);
    const support::ScratchFolder folder;
    const Scene again{scene.registry()};

    const std::string error =
        error_from([&] { load(folder.write("a.csv", "name,Holder0.field\na,b\nb,\n"), again.root()); });

    EXPECT_THAT(error, HasSubstr(R"(a.csv:2: column "Holder0.field": "/b" has no RigidBody to refer to)"));
    EXPECT_EQ(again.size(), 0U);
}

TEST_F(Fields, KeysThatAreDeadNodesBecomeOneAndTheFileStillLoads) {
    using Threats = std::unordered_map<Node, int>;
    const Node first = scene.root().create_child();
    const Node second = scene.root().create_child();
    give(Threats{{first, 2}, {second, 1}, {crate, 3}});
    first.destroy();
    second.destroy();

    EXPECT_EQ(written(), R"([["#2", 3], [null, 1]])");
    for (const Scene& again : reloaded())
        EXPECT_EQ(field_of<Threats>(again.at("/a")).at(again.at("/crate")), 3);
}

TEST_F(Fields, SaveTraitsSaveAnyTypeAsAnother) {
    expect_round_trip(Code{"B,7"}, R"("B,7")");
    expect_round_trip(std::map<Code, std::optional<Code>>{{Code{"K"}, Code{"V"}}}, R"([["K", "V"]])");
}

TEST_F(Fields, StandInsThatMakeSharedDataKeepTheirOwn) {
    give(std::vector<Boxed>{{1}, {2}, {3}});
    const Scene again{scene.registry()};

    load_text(saved(scene.root()), again.root());

    EXPECT_EQ(field_of<std::vector<Boxed>>(again.at("/a")), (std::vector<Boxed>{{1}, {2}, {3}}));
}

TEST_F(Fields, ReferencesFollowACopyWhereverTheyAre) {
    using Tangle = std::tuple<std::unordered_map<Node, std::pair<int, Node>>, std::variant<int, Attack>,
                              std::map<std::string, Ref<RigidBody>>, std::unordered_set<Node>, Leash>;
    const Node inner = holder.create_child("inner");
    const auto inner_body = inner.add<RigidBody>();
    give(Tangle{{{inner, {1, inner}}, {crate, {2, crate}}},
                Attack{inner},
                {{"own", inner_body}},
                {inner},
                Leash{inner}});

    const Node copy = clone(holder, scene.root());

    const Node twin = copy.find("inner");
    const auto& [pairs, choice, bodies, nodes, leash] = field_of<Tangle>(copy);
    EXPECT_EQ(pairs.at(twin).second, twin);
    EXPECT_EQ(pairs.at(crate).second, crate);
    EXPECT_EQ(std::get<Attack>(choice).target, twin);
    EXPECT_EQ(bodies.at("own").node(), twin);
    EXPECT_EQ(nodes, std::unordered_set{twin});
    EXPECT_EQ(leash.dog(), twin);
    EXPECT_EQ(std::get<Leash>(field_of<Tangle>(holder)).dog(), inner);
}

TEST_F(Fields, ACopyIsRefusedIfItsKeysCouldNotFollow) {
    give(boost::unordered_flat_map<Node, int, std::hash<Node>>{});

    EXPECT_THAT(error_from([&] { clone(holder, scene.root()); }), HasSubstr("map holds a Node or a Ref"));
}

TEST_F(Fields, WhatIsTransientIsLeftOutOfEveryFormatAndOfADiff) {
    const auto cache = crate.add<Cache>(9);
    holder.add(Sprite{3, {7}, {{"run", {{8}}}}, {1, {9}}});
    holder.add(Holder<Ref<Cache>>{cache});
    scene.registry().add<Holder<Ref<Cache>>>("User");
    scene.add_resource<GpuImage>();

    EXPECT_THAT(saved(scene.root()),
                HasSubstr(R"({"Sprite": {"frame": 3, "layer": [1, null]}, "User": {"field": null}})"));
    for (const Scene& again : reloaded()) {
        EXPECT_FALSE(again.at("/crate").has<Cache>());
        EXPECT_EQ(again.at("/a").get<Sprite>()->texture.handle, 0U);
    }
    EXPECT_FALSE(clone(crate, scene.root()).has<Cache>());
    EXPECT_EQ(clone(holder, scene.root()).get<Sprite>()->texture.handle, 7U);
}

TEST_F(Fields, WhatHasBecomeTransientIsIgnoredInAnOldSave) {
    scene.registry().add<Cache>();
    scene.registry().add<Sprite>();

    const Node node = load_text(
        R"({"bough": 1, "nodes": [{"components": {"Cache": {"x": 1}, "Sprite": {"texture": {"id": 5}}}}]})",
        scene.root())[0];

    EXPECT_FALSE(node.has<Cache>());
    EXPECT_TRUE(node.has<Sprite>());
}

TEST_F(Fields, WhatWouldBeSavedInPartIsRefused) {
    EXPECT_THAT(save_error(std::map<const std::string, int>{}), HasSubstr("cannot hold a map<"));
    EXPECT_THAT(save_error(std::map<int, const int>{}), HasSubstr("cannot hold a map<"));
    EXPECT_THAT(save_error(Bag{}), HasSubstr("cannot hold a Bag"));
    EXPECT_THAT(save_error(std::make_unique<Animal>()), HasSubstr("specialize SaveTraits"));
    EXPECT_THAT(save_error(std::map<int, NoDefault>{}), HasSubstr("cannot hold a map<"));
    EXPECT_THAT(save_error(std::variant<int, NoDefault>{}), HasSubstr("cannot hold a variant<"));
    EXPECT_THAT(save_error(Ref<Undefined>{}), HasSubstr("only declared"));
    EXPECT_THAT(save_error(std::unordered_set<float>{NAN, NAN}),
                HasSubstr("two of its keys would be saved alike"));
    EXPECT_THAT(save_error(std::map<int, std::pair<int, std::string>>{{4, {0, "\xff"}}}),
                HasSubstr(R"(.field.4.second of "/a": the text is not valid UTF-8)"));
}

TEST_F(Fields, AMistakeInTheFileIsNamedWithItsPlace) {
    using Choice = std::variant<int, Attack>;
    using Pairs = std::map<int, int>;

    EXPECT_EQ(refusal<std::set<int>>("[1, 1]"),
              R"(<input>:1:72: node "a": H.field[1]: the set has this key twice)");
    EXPECT_THAT(refusal<Pairs>("[[1, 2], [1, 3]]"), HasSubstr("the map has this key twice"));
    EXPECT_THAT(refusal<std::set<std::optional<int>>>("[null, null]"), HasSubstr("has this key twice"));
    EXPECT_THAT(refusal<Pairs>("[[1]]"),
                HasSubstr("expected a list of a key and its value, found a list of 1"));
    EXPECT_THAT(refusal<Choice>(R"({"Atack": {}})"), HasSubstr(R"("Atack" is none of i32, Attack)"));
    EXPECT_THAT(refusal<Choice>("5"),
                HasSubstr(R"(expected an object with one key, a type such as "i32", found 5)"));
    EXPECT_THAT(refusal<glm::ivec2>("[1, 2, 3]"), HasSubstr("expected a list of 2, found a list of 3"));
    EXPECT_THAT(refusal<glm::u8vec2>("[1, 256]"), HasSubstr("from 0 to 255"));
    EXPECT_THAT(refusal<Ref<Transform>>(R"("b")"),
                HasSubstr(R"(H.field: "/b" has no Transform to refer to)"));
    EXPECT_THAT(refusal<Code>(R"("")"),
                HasSubstr("H.field: cannot make a Code of this: a code has a letter"));
    EXPECT_THAT(refusal<Eager>(R"("b")"), HasSubstr("cannot make a Eager of this: cannot use this Ref"));
}

TEST_F(Fields, ADiffSeesInsideThem) {
    using Stock = std::pair<std::unordered_map<std::string, int>, std::variant<int, float>>;
    give(Stock{{{"rope", 2}}, 1});
    const std::vector<Scene> earlier = reloaded();
    holder.get<Holder<Stock>>()->field = {{{"rope", 1}, {"axe", 1}}, 1.0F};

    const std::vector<Difference> found = diff(earlier[0].root(), scene.root());

    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].detail, R"(Holder0.field.first ["rope": 2] -> ["axe": 1, "rope": 1])");
    EXPECT_EQ(found[1].detail, "Holder0.field.second differs within 1");
}

TEST_F(Fields, TheyAreShownOnOneLine) {
    EXPECT_EQ(text_of(std::pair{glm::ivec2{3, -4}, body}), "((3, -4), /crate)");
    EXPECT_EQ(text_of(std::variant<int, Attack>{Attack{crate}}), "Attack {target /crate}");
    EXPECT_EQ(text_of(std::set{1, 2, 3, 4, 5, 6, 7, 8, 9}), "[9 items]");
    EXPECT_EQ(text_of(Code{"K"}), R"("K")");
}

TEST_F(Fields, ATraceNoticesAChangeThatItsTextHides) {
    using Stock = Holder<std::tuple<std::unordered_map<int, std::variant<int, float>>, Code>>;
    struct Restock : Visitor<Restock, Stock> {
        void apply(Stock& stock) const { std::get<0>(stock.field)[5] = 0.0F; }
    };
    const auto stock = holder.add<Stock>();
    for (int item = 0; item < 20; ++item) std::get<0>(stock->field)[item] = 0;
    std::vector<bool> changed;
    Trace trace{[&](const TraceStep& step) {
        for (const TraceField& field : step.fields) changed.push_back(field.changed);
    }};

    traverse(holder, Restock{}, {.trace = &trace});
    traverse(holder, Restock{}, {.trace = &trace});

    EXPECT_EQ(changed, (std::vector{true, false}));
}

TEST_F(Fields, AQueryReadsLanesRefsAndWhatIsSavedAsText) {
    give(std::tuple{glm::ivec2{3, -4}, body, Code{"K"}});
    std::ostringstream table;

    write_csv(Query{scene, "Holder0($h) select $h.Holder0.field"}.table(), table);

    EXPECT_THAT(table.str(), HasSubstr("3,-4,/crate,K"));
}

}  // namespace
