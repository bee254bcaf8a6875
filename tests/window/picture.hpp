#pragma once

#include "support/files.hpp"

#include <bough/bough.hpp>
#include <bough/window/window.hpp>

#include <gmock/gmock.h>
#include <stb_image.h>
#include <stb_image_write.h>

namespace pictures {

using namespace bough;

constexpr std::uint32_t background = 0x20242c;
constexpr std::uint32_t red = 0xff0000;
constexpr std::uint32_t green = 0x00ff00;
constexpr std::uint32_t blue = 0x0000ff;
constexpr std::uint32_t white = 0xffffff;

/// Pictures of 100 by 100 pixels, of a scene whose camera sees from -5 to 5 in x and y.
class Picture : public testing::Test {
protected:
    Picture() {
        Camera& lens = *camera.add<Camera>();
        lens.projection = Projection::orthographic;
        lens.half_height = 5;
        lens.far_plane = 100;
        camera.add<Transform>(glm::vec3{0, 0, 50});
    }

    void take(Node through, const Presentation& presentation = {}) {
        const auto note = [&](const std::string& message) { warnings += message; };
        show_window({.from = scene.root(),
                     .screenshot = folder.path() / "shot.png",
                     .width = 100,
                     .height = 100,
                     .camera = through,
                     .folder = folder.path(),
                     .loading = {.on_warning = note}},
                    presentation);
        read("shot.png");
    }

    void read(const std::string& png) {
        glm::ivec2 size{0};
        stbi_uc* bytes = stbi_load((folder.path() / png).c_str(), &size.x, &size.y, nullptr, 3);
        ASSERT_EQ(size, glm::ivec2(100, 100));
        pixels.assign(bytes, bytes + 30'000);
        stbi_image_free(bytes);
    }

    std::uint32_t at(int x, int y) const {
        const std::size_t first = 3 * static_cast<std::size_t>(100 * y + x);
        return pixels.at(first) << 16 | pixels.at(first + 1) << 8 | pixels.at(first + 2);
    }

    std::vector<std::uint32_t> quarters(int x, int y, int apart) const {
        return {at(x - apart, y - apart), at(x + apart, y - apart), at(x - apart, y + apart),
                at(x + apart, y + apart)};
    }

    /// A square of 4 by 4 that faces the camera.
    Node add_square(glm::vec3 place, glm::vec4 colour, std::vector<Influence> influences = {}) {
        const Primitive square{.topology = Topology::triangle_fan,
                               .positions = {{-2, 2, 0}, {-2, -2, 0}, {2, -2, 0}, {2, 2, 0}},
                               .texcoords = {{0, 0}, {0, 1}, {1, 1}, {1, 0}},
                               .influences = std::move(influences)};
        const Node node = scene.root().create_child();
        node.add<Transform>(place);
        node.add<Mesh>(std::make_shared<const Geometry>(Geometry{"", {square}}));
        node.add<Material>(colour)->unlit = true;
        return node;
    }

    /// Red and green above blue and white.
    std::string four_colours() const {
        const std::array<unsigned char, 12> colours{255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255};
        stbi_flip_vertically_on_write(0);
        stbi_write_png((folder.path() / "four.png").c_str(), 2, 2, 3, colours.data(), 0);
        return folder.read("four.png");
    }

    void show_map(const std::string& image, const std::string& tiles) {
        load(folder.write("map.tmx",
                          R"(<map orientation="orthogonal" width="2" height="2" tilewidth="2" tileheight="2">
            <tileset firstgid="1" tilewidth="2" tileheight="2" columns="1"><image source=")" +
                              image + R"("/></tileset>
            <layer width="2" height="2"><data encoding="csv">)" +
                              tiles + "</data></layer></map>"),
             scene.root());
        camera.get<Camera>()->half_height = 1;
        camera.get<Transform>()->translation = {1, -1, 50};
        take(camera);
    }

    support::ScratchFolder folder;
    Scene scene;
    Node camera = scene.root().create_child("camera").add<Disabled>().node();
    std::vector<unsigned char> pixels;
    std::string warnings;
};

}  // namespace pictures
