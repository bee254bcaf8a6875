// Each file of b3c1013/saved must load as it did in the release. What the release read from one is its
// namesake that ends in .as_read, or if there is none, the scene file that was saved with it.
#include <bough/bough.hpp>
#include <bough/cli/command_line.hpp>
#include <bough/formats/detail/files.hpp>

#include "scenes/samples.hpp"

#include <gmock/gmock.h>
#include <boost/json/parse.hpp>

#include <fstream>
#include <sstream>

namespace {

using namespace bough;
namespace json = boost::json;

std::filesystem::path saved_file(const std::string& name) {
    return std::filesystem::path{BOUGH_FIXTURES} / "b3c1013/saved" / name;
}

json::value as_the_release_read(const std::string& name) {
    std::filesystem::path file = saved_file(name + ".as_read");
    if (!exists(file)) file = saved_file(name).replace_extension(".json");
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    return json::parse(text.str());
}

json::value as_read_now(const std::string& name) {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    run_command_line({"convert", detail::text_of(saved_file(name)), "-"}, {.samples = samples::all()},
                     {in, out, err});
    EXPECT_EQ(err.str(), "");
    return json::parse(out.str());
}

/// The release did not keep the order of a symmetric relation's targets.
json::value with_symmetric_targets_sorted(json::value scene) {
    for (json::value& node : scene.at("nodes").as_array()) {
        if (!node.as_object().contains("relations")) continue;
        for (auto& relation : node.at("relations").as_object()) {
            if (scene.at("types").at(relation.key()).as_string().find("symmetric") == json::string::npos)
                continue;
            json::array& targets = relation.value().as_array();
            std::ranges::sort(targets, {},
                              [](const json::value& id) { return std::string_view{id.as_string()}; });
        }
    }
    return scene;
}

/// A shared value's key follows from its text, which a new field changes. So each goes where it is used.
json::value with_shared_in_place(json::value value, const json::object& shared) {
    if (value.is_string() && shared.contains(value.as_string()))
        return with_shared_in_place(shared.at(value.as_string()), shared);
    if (json::array* items = value.if_array()) {
        for (json::value& item : *items) item = with_shared_in_place(item, shared);
    }
    if (json::object* members = value.if_object()) {
        for (auto& member : *members) member.value() = with_shared_in_place(member.value(), shared);
    }
    return value;
}

json::value comparable(json::value scene) {
    const json::object shared =
        scene.as_object().contains("shared") ? scene.at("shared").as_object() : json::object{};
    scene.as_object().erase("shared");
    return with_symmetric_targets_sorted(with_shared_in_place(scene, shared));
}

/// A later release may add keys, but nothing else may differ.
void expect_all_of(const json::value& old, const json::value& now, const std::string& place) {
    if (old.is_object() && now.is_object()) {
        for (const auto& member : old.as_object()) {
            const std::string inner = place + '/' + std::string{member.key()};
            ASSERT_TRUE(now.as_object().contains(member.key())) << inner << " is lost";
            expect_all_of(member.value(), now.at(member.key()), inner);
        }
    } else if (old.is_array() && now.is_array()) {
        ASSERT_EQ(now.as_array().size(), old.as_array().size()) << place;
        for (std::size_t i = 0; i < old.as_array().size(); ++i)
            expect_all_of(old.at(i), now.at(i), place + '/' + std::to_string(i));
    } else {
        EXPECT_EQ(now, old) << place;
    }
}

TEST(SavedByB3c1013, EveryFileLoadsWhole) {
    for (const std::string scene : {"gravity", "solar-system", "robot-arm", "falling", "pong", "spaceships",
                                    "maze", "grid", "platformer", "harbours"}) {
        for (const std::string& name : {scene + ".json", scene + ".glb", scene + ".csv"}) {
            SCOPED_TRACE(name);
            expect_all_of(comparable(as_the_release_read(name)), comparable(as_read_now(name)), "");
        }
    }
}

Scene harbours() {
    Scene scene;
    load(saved_file("harbours.json"), scene.root());
    return scene;
}

TEST(SavedByB3c1013, RelationsKeepTheirRules) {
    const Scene scene = harbours();

    unrelate(scene.at("/west"), "AlliedWith", scene.at("/east"));
    relate(scene.at("/ship"), "DockedTo", scene.at("/north"));

    EXPECT_THAT(targets(scene.at("/east"), "AlliedWith"),
                testing::UnorderedElementsAre(scene.at("/north"), scene.at("/south")));
    EXPECT_THAT(sources(scene.at("/south"), "DockedTo"), testing::ElementsAre(scene.at("/wreck")));
}

TEST(SavedByB3c1013, ANamedComponentHearsItsEventUnlessItsNodeIsSwitchedOff) {
    const Scene scene = harbours();

    send(scene, GravitySystem{}, {"launch"});

    EXPECT_EQ(scene.at("/ship").get<const RigidBody>()->mass, 0);
    EXPECT_EQ(scene.at("/wreck").get<const RigidBody>()->mass, 9);
    EXPECT_EQ(scene.registry().find_all("hull").at(0).id, "hull-1");
}

}  // namespace
