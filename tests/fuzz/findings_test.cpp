// What the fuzzers start from, and what they have found.
#include "support/files.hpp"
#include "support/optional_libraries.hpp"
#include "targets.hpp"

#include <gmock/gmock.h>

namespace {

TEST(Fuzzing, EverySeedIsAccepted) {
    for (const auto& [name, target] : fuzz::targets()) {
        for (const auto& seed :
             std::filesystem::directory_iterator{std::filesystem::path{BOUGH_SEEDS} / name}) {
            if (seed.path().extension() == ".tmx" && !support::has_pugixml) continue;
            std::ostringstream bytes;
            bytes << std::ifstream{seed.path(), std::ios::binary}.rdbuf();

            EXPECT_TRUE(target(bytes.str())) << seed.path();
        }
    }
}

TEST(Fuzzing, AMalformedCommentBeforeAValueIsReportedWhereItIs) {
    EXPECT_THAT(support::load_error("/x"), testing::StartsWith("<input>:1:1: "));
    EXPECT_THAT(support::load_error(R"({"a/": /* ok */ /x 1})"), testing::StartsWith("<input>:1:17: "));
    EXPECT_THAT(support::load_error(R"({"a": /* never closed)"),
                testing::HasSubstr("a comment is never closed"));
    EXPECT_THAT(support::load_error(R"({"a": // never ended)"), testing::HasSubstr("ends too soon"));
}

TEST(Fuzzing, ACommentMayEndInManyStarsAndAStringMayHoldOne) {
    const bough::Scene scene;

    support::load_text(
        R"({"bough": 1, "nodes": [/** a **/ {"name": "\"/*"}, /* b */ {"name": "*/ //"}]} // c)",
        scene.root());

    EXPECT_EQ(support::paths(scene), R"(/"\/* /*\/ \/\/ )");
}

}  // namespace
