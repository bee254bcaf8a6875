#pragma once

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/optional_libraries.hpp"

#include <gmock/gmock.h>

namespace support {

inline std::string tmx(const std::string& inside,
                       const std::string& attributes = R"(orientation="orthogonal")") {
    return R"(<?xml version="1.0"?><map width="2" height="2" tilewidth="10" tileheight="10" )" + attributes +
           ">\n" + inside + "\n</map>";
}

inline std::string layer(const std::string& data) {
    return R"(<layer name="ground" width="2" height="2">)" + data + "</layer>";
}

class Tiled : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT(pugixml); }

    bough::Node open(const std::string& text, const std::vector<std::string>& walls = {}) {
        return load(folder.write("level.map", text), scene.root(),
                    {.on_warning = [this](const std::string& line) { warnings += line + '\n'; },
                     .walls = walls})
            .front();
    }

    std::string refusal(const std::string& text, const std::vector<std::string>& walls = {}) {
        const std::string message = error_from([&] { open(text, walls); });
        EXPECT_EQ(scene.size(), 0U);
        return message;
    }

    static void expect_at(bough::Node node, glm::vec2 place) {
        EXPECT_LT(glm::distance(glm::vec2{world_matrix(node)[3]}, place), 1e-5F) << node.name();
    }

    ScratchFolder folder;
    bough::Scene scene;
    std::string warnings;
};

}  // namespace support
