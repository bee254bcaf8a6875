// What stays as it was when a file is written over.
#include "support/files.hpp"

#include <bough/framework/detail/platform.hpp>

#include <gtest/gtest.h>

#ifdef BOUGH_POSIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

using namespace bough;

class Replacing : public testing::Test {
protected:
    support::ScratchFolder folder;
    Scene scene;
    std::string text = support::saved(scene.root());
};

TEST_F(Replacing, AnOpenDescriptorIsWrittenWhereItStands) {
    const int log = open(folder.write("log", "earlier\n").c_str(), O_WRONLY | O_APPEND);
    std::filesystem::create_symlink("/dev/fd/" + std::to_string(log), folder.file("stdout"));

    save(scene.root(), folder.file("stdout"));
    close(log);

    EXPECT_EQ(folder.read("log"), "earlier\n" + text);
}

TEST_F(Replacing, AFileKeepsItsOtherNamesWhetherItGrowsOrShrinks) {
    for (const std::size_t old_size : {3, 40'000}) {
        const std::string name = std::to_string(old_size);
        std::filesystem::create_hard_link(folder.write(name, std::string(old_size, 'x')),
                                          folder.file(name + ".twin"));

        save(scene.root(), folder.file(name));

        EXPECT_EQ(folder.read(name + ".twin"), text);
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 4);
}

TEST_F(Replacing, AFileKeepsItsOwner) {
    const std::string file = folder.write("theirs", "old");
    if (chown(file.c_str(), 4242, 4343) != 0) GTEST_SKIP() << "only root can give a file away";

    save(scene.root(), file);

    struct stat now{};
    ASSERT_EQ(stat(file.c_str(), &now), 0);
    EXPECT_EQ(std::pair(now.st_uid, now.st_gid), (std::pair<uid_t, gid_t>{4242, 4343}));
    EXPECT_EQ(folder.read("theirs"), text);
}

}  // namespace
#endif
