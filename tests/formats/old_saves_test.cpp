// Saves that were made before a type was renamed or changed.
#include "support/old_saves.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <variant>

namespace {

using namespace bough;
using namespace old_saves;
using support::error_from;
using support::load_text;
using support::saved;
using testing::HasSubstr;

class OldSaves : public testing::Test {
protected:
    OldSaves() { scene.registry().add<Knight>(); }

    static std::string file_with(const std::string& components) {
        return R"({"bough": 1, "shared": {"r": 4, "bad": "x"}, "nodes": [{"name": "a", "components": {)" +
               components + R"(}}, {"name": "mare", "components": {"RigidBody": {}}}]})";
    }

    Knight read(const std::string& components) const {
        return *load_text(file_with(components), scene.root())[0].get<Knight>();
    }
    std::string refusal(const std::string& components) const {
        return support::load_error(file_with(components), scene.registry());
    }

    Scene scene;
};

TEST_F(OldSaves, FormerNamesOfATypeAndOfItsFieldsAreRead) {
    EXPECT_EQ(read(R"("Player": {"$version": 3, "hp": 0.5})").health, 0.5F);
    EXPECT_EQ(read(R"("Knight": {"$version": 3, "hit_points": 0.25})").health, 0.25F);
    EXPECT_EQ(
        std::get<Sword>(
            read(R"("Knight": {"$version": 3, "arms": [{"Blade": {"$version": 2, "reach": 2}}]})").arms[0])
            .reach,
        2);
}

TEST_F(OldSaves, EachUpgradeRunsOnceFromTheSavedVersionOn) {
    const Knight first = read(R"("Player": {"hit_points": 50, "x": 1, "y": 2, "mood": "calm"})");
    const Knight second = read(R"("Knight": {"$version": 2, "health": 0.5, "x": 1, "y": 2})");

    for (const Knight& knight : {first, second}) {
        EXPECT_EQ(knight.health, 0.5F);
        EXPECT_EQ(knight.home, glm::vec2(1, 2));
    }
}

TEST_F(OldSaves, WhatAnUpgradeLeavesAloneComesThroughWhole) {
    const Knight knight =
        read(R"("Knight": {"$id": "k", "$name": "sir", "hp": "NaN", "seed": 18446744073709551615,
        "horse": "mare", "rank": "r", "arms": [{"i32": 1}, {"Sword": {"reach": 150}}]})");

    EXPECT_TRUE(std::isnan(knight.health));
    EXPECT_EQ(knight.seed, ~std::uint64_t{0});
    EXPECT_EQ(knight.horse.node(), scene.at("/mare"));
    EXPECT_EQ(*knight.rank, 4);
    EXPECT_EQ(std::get<Sword>(knight.arms[1]).reach, 1.5F);
    EXPECT_EQ(scene.at("/a").get<Knight>().name(), "sir");
}

TEST_F(OldSaves, ANewSaveSaysItsVersionsAndIsNotUpgradedAgain) {
    read(R"("Player": {"hp": 50, "arms": [{"Blade": {"reach": 150}}]})");
    const support::ScratchFolder folder;

    EXPECT_THAT(saved(scene.root()), HasSubstr(R"({"Knight": {"$version": 3, "health": 0.5, )"));
    EXPECT_THAT(saved(scene.root()), HasSubstr(R"({"Sword": {"$version": 2, "reach": 1.5}})"));
    for (const char* name : {"a.json", "a.gltf"}) {
        const Scene again{scene.registry()};
        save(scene.root(), folder.path() / name);
        load(folder.path() / name, again.root());
        EXPECT_EQ(saved(again.root()), saved(scene.root())) << name;
    }
}

TEST_F(OldSaves, ADerivedTypeHasItsBasesFormerFieldsAndUpgrades) {
    scene.registry().add<Paladin>();

    const Node node = load_text(file_with(R"("Paladin": {"hp": 50, "faith": 2})"), scene.root())[0];

    EXPECT_EQ(node.get<Paladin>()->health, 0.5F);
    EXPECT_THAT(saved(node), HasSubstr(R"("Paladin": {"$version": 3, )"));
}

TEST_F(OldSaves, ASaveFromNewerCodeIsRefusedInPlainWords) {
    EXPECT_THAT(
        refusal(R"("Knight": {"mana": 1, "$version": 4})"),
        HasSubstr(
            "saved by a newer program: its Knight is of version 4, and this program's is of version 3"));
    EXPECT_THAT(refusal(R"("RigidBody": {"$version": 2})"), HasSubstr("saved by a newer program"));
    EXPECT_THAT(refusal(R"("Knight": {"$version": 0})"), HasSubstr("expected a whole number from 1"));
}

TEST_F(OldSaves, AFailedUpgradeNamesThePlaceAndTheStep) {
    EXPECT_EQ(
        refusal(R"("Knight": {})"),
        R"(<input>:1:95: node "a": Knight: cannot upgrade this Knight to version 2: the field "health" is missing)");
    EXPECT_THAT(refusal(R"("Knight": {"hp": 1, "x": 1})"),
                HasSubstr(R"(to version 3: the field "y" is missing)"));
    EXPECT_THAT(
        refusal(R"("Knight": {"hp": 1, "seed": -1})"),
        HasSubstr(R"(node "a": Knight: after its upgrade from version 1: seed: expected a whole number)"));
    EXPECT_THAT(refusal(R"("Knight": {"hp": 1, "horse": "a"})"),
                HasSubstr(R"(node "a": Knight: "/a" has no RigidBody)"));
    EXPECT_THAT(refusal(R"("Knight": {"hp": 1, "rank": "bad"})"),
                HasSubstr("shared.bad: expected a whole number"));
    EXPECT_THAT(refusal(R"("Knight": {"hp": )" + std::string(200, '[') + std::string(200, ']') + '}'),
                HasSubstr("nested more than"));
}

TEST_F(OldSaves, TwoNamesOfOneThingAreRefused) {
    EXPECT_THAT(refusal(R"("Knight": {"hp": 1, "health": 2})"),
                HasSubstr(R"("hp" and "health" are two names of one field)"));
    EXPECT_THAT(refusal(R"("Knight": {"hp": 1}, "Player": {"hp": 1})"), HasSubstr("has its Knight twice"));
    scene.registry().add<Squire>();
    EXPECT_THAT(refusal(R"("Player": {})"), HasSubstr("a former name of both Knight and Squire"));
}

TEST_F(OldSaves, APresentNameWinsOverAFormerOne) {
    scene.registry().add<Sword>("Player");

    EXPECT_TRUE(load_text(file_with(R"("Player": {"reach": 1})"), scene.root())[0].has<Sword>());
}

TEST(SavedData, GivesANumberOnlyAsATypeThatHoldsIt) {
    EXPECT_EQ(SavedValue{3.0}.as<int>(), 3);
    EXPECT_EQ(SavedValue{-128}.as<std::int8_t>(), -128);
    EXPECT_EQ(SavedValue{~std::uint64_t{0}}.as<std::uint64_t>(), ~std::uint64_t{0});
    EXPECT_EQ(SavedValue{INT64_MIN}.as<std::int64_t>(), INT64_MIN);
    EXPECT_EQ(SavedValue{0.1F}.as<float>(), 0.1F);
    EXPECT_EQ(SavedValue{-INFINITY}.as<double>(), -INFINITY);
    EXPECT_EQ(error_from([] { return SavedValue{256}.as<std::uint8_t>(); }),
              "expected a whole number from 0 to 255, found 256");
    EXPECT_THAT(error_from([] { return SavedValue{-1}.as<unsigned>(); }), HasSubstr("found -1"));
    EXPECT_THAT(error_from([] { return SavedValue{0.5}.as<int>(); }), HasSubstr("found 0.5"));
    EXPECT_EQ(error_from([] { return SavedValue{"5"}.as<float>(); }),
              R"(expected a number, found the string "5")");
    EXPECT_EQ(error_from([] { return SavedValue{true}.as<std::string>(); }), "expected a string, found true");
}

TEST(SavedData, MayBeAssignedFromItsOwnParts) {
    SavedValue data;
    data["outer"]["inner"] = "text";

    for (int copy = 0; copy < 20; ++copy) data[std::to_string(copy)] = data["outer"];
    data = data["19"];

    EXPECT_EQ(data.fields().size(), 1U);
    EXPECT_EQ(data.at("inner").as<std::string>(), "text");
}

}  // namespace
