// version_1.json is as a person writes it, and version_1_as_saved.json is what the first release made of
// that.
#include "support/files.hpp"

#include <bough/formats/diff.hpp>

#include <gmock/gmock.h>
#include <boost/algorithm/string/replace.hpp>

namespace {

using namespace bough;

Scene opened(const char* name) {
    Scene scene;
    load(std::filesystem::path{BOUGH_FIXTURES} / name, scene.root());
    return scene;
}

TEST(Version1, AsWrittenAndAsSavedOpenAsTheSameScene) {
    const Scene written = opened("version_1.json");
    const Scene saved = opened("version_1_as_saved.json");

    EXPECT_THAT(diff(written.root(), saved.root()), testing::IsEmpty());
    EXPECT_EQ(written.find_id("by-id").path(), "/a\\/b/twin[1]/forward/Zoë \"❤\"\n");
    EXPECT_EQ(saved.at("/model").get<const Skin>()->joints.at(0).node, saved.at("/model/bone"));
}

/// A shared value's key follows from its text, which a new field changes; so each is
/// put where it is used.
std::string with_shared_in_place(const std::string& file) {
    const std::size_t start = file.find("\n\"shared\": {\n");
    std::string text = file.substr(0, start);
    for (std::string before; text != before;) {
        before = text;
        std::istringstream lines{file.substr(start + 13)};
        for (std::string key, value; lines >> key && std::getline(lines, value) && key.ends_with(':');) {
            if (value.ends_with(',')) value.pop_back();
            boost::replace_all(text, key.substr(0, key.size() - 1), value.substr(1));
        }
    }
    return text;
}

// A later release may add fields, so this asks only that every piece is still there, in order.
TEST(Version1, NothingIsLostWhenItIsSavedAgain) {
    const std::string again = with_shared_in_place(support::saved(opened("version_1_as_saved.json").root()));
    std::istringstream original{with_shared_in_place(
        detail::read_file(std::filesystem::path{BOUGH_FIXTURES} / "version_1_as_saved.json", {}))};

    std::size_t place = 0;
    for (std::string piece; original >> piece;) {
        piece.erase(piece.find_last_not_of("]},") + 1);
        place = again.find(piece, place);
        ASSERT_NE(place, again.npos) << piece;
    }
    EXPECT_GT(place, 5000U);
}

}  // namespace
