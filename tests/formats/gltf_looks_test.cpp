// A glTF file's cameras, lights, materials, skins and animations.
#include "support/files.hpp"
#include "support/gltf.hpp"

#include <gmock/gmock.h>
#include <boost/algorithm/string/replace.hpp>

namespace {

using namespace bough;
using support::bytes;
using support::gltf;
using support::load_text;
using testing::HasSubstr;

/// A vertex at (1, 0, 0) that follows a joint, which slides up from the height of 1 at which it was bound.
std::string rigged(const std::string& part = "", const std::string& replacement = "") {
    std::string json = gltf(R"(
        "nodes": [{"name": "body", "mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                  {"name": "rig", "children": [2]}, {"name": "bone", "translation": [0, 1, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
        "animations": [{"name": "rise", "samplers": [{"input": 4, "output": 5}],
                        "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],
        "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 1},
                      {"bufferView": 0, "byteOffset": 12, "type": "VEC4", "componentType": 5121, "count": 1},
                      {"bufferView": 0, "byteOffset": 16, "type": "VEC4", "componentType": 5121, "normalized": true, "count": 1},
                      {"bufferView": 0, "byteOffset": 20, "type": "MAT4", "componentType": 5126, "count": 2},
                      {"bufferView": 0, "byteOffset": 148, "type": "SCALAR", "componentType": 5126, "count": 2},
                      {"bufferView": 0, "byteOffset": 156, "type": "VEC3", "componentType": 5126, "count": 2}],
        "bufferViews": [{"buffer": 0, "byteLength": 180}], "buffers": [{"byteLength": 180}])");
    if (!part.empty()) boost::replace_first(json, part, replacement);
    const std::string bind = bytes<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    return support::glb(json, bytes<float>({1, 0, 0}) + bytes<std::uint8_t>({1, 9, 9, 9, 255, 0, 0, 0}) +
                                  bind + bind + bytes<float>({0, 2, 0, 1, 0, 0, 9, 0}));
}

TEST(GltfLooks, ASkinnedMeshFollowsItsAnimatedJointAlsoAfterSavingInEitherFormat) {
    const Scene first;
    load_text(rigged(), first.root());
    std::ostringstream glb;
    write_glb(first.root(), glb, {.on_warning = [](const std::string&) {}});

    for (const std::string& file : {rigged(), support::saved(first.root()), glb.str()}) {
        const Scene scene;
        load_text(file, scene.root());
        play(scene.root(), "rise");
        traverse(scene.root(), AnimationSystem{}, {.dt = 0.5F});
        traverse(scene.root(), BoundsSystem{});

        EXPECT_EQ(scene.at("/body").get<const Bounds>()->max, glm::vec3(1, 2, 0));
        EXPECT_TRUE(scene.at("/rig").has<Animator>());
    }
}

TEST(GltfLooks, ABrokenRigIsRefusedWithItsPlace) {
    const auto error = [](const char* part, const char* replacement) {
        return support::load_error(rigged(part, replacement));
    };

    EXPECT_THAT(error("[1, 2]", "[1]"),
                HasSubstr("nodes[0].skin: the mesh follows 2 joints, and the skin has 1"));
    EXPECT_THAT(error("[1, 2]", "[1, 2, 0]"), HasSubstr("2 matrices for 3 joints"));
    EXPECT_THAT(error("148", "152"),
                HasSubstr("samplers[0].input: the keys' times must be finite, and must rise"));
    EXPECT_THAT(error(R"("input")", R"("interpolation": "CUBICSPLINE", "input")"),
                HasSubstr("needs 6 values"));
    EXPECT_THAT(error(R"("path": "translation")", R"("path": "colour")"),
                HasSubstr("one of translation, rotation, scale"));
}

TEST(GltfLooks, AClipOfMorphTargetsAloneCanBePlayedAndMovesNothing) {
    const Scene scene;
    load_text(rigged(R"("path": "translation")", R"("path": "weights")"), scene.root());

    play(scene.root(), "0");
    traverse(scene.root(), AnimationSystem{}, {.dt = 1});

    EXPECT_EQ(scene.at("/rig/bone").get<const Transform>()->translation.y, 1);
}

TEST(GltfLooks, ReadsCamerasAndLights) {
    const Scene scene;

    const std::vector<Node> nodes = load_text(gltf(R"(
        "nodes": [{"camera": 0}, {"camera": 1, "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 2}},
                    {"type": "orthographic", "orthographic": {"xmag": 6, "ymag": 3, "znear": 0, "zfar": 9}}],
        "extensions": {"KHR_lights_punctual": {"lights": [
            {"type": "spot", "color": [1, 0, 0], "intensity": 40, "spot": {"outerConeAngle": 0.25}}]}})"),
                                              scene.root());

    EXPECT_EQ(nodes[0].get<const Camera>()->vertical_fov, 0.5F);
    EXPECT_TRUE(std::isinf(nodes[0].get<const Camera>()->far_plane));
    EXPECT_FLOAT_EQ(nodes[1].get<const Camera>()->projection_matrix(7)[0][0], 1.0F / 6);
    const Light& light = *nodes[1].get<const Light>();
    EXPECT_EQ(std::tuple(light.kind, light.colour.g, light.intensity, light.outer_angle),
              std::tuple(LightKind::spot, 0, 40, 0.25F));
}

std::string painted(const std::string& image) {
    return gltf(R"(
        "nodes": [{"mesh": 0}, {"mesh": 1}],
        "meshes": [{"primitives": [{"attributes": {}, "material": 0}]},
                   {"primitives": [{"attributes": {}, "material": 0}, {"attributes": {}, "material": 1}]}],
        "materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1], "baseColorTexture": {
                           "index": 0, "extensions": {"KHR_texture_transform": {"offset": [3, 4], "scale": [2, 2]}}}}},
                      {"name": "plain"}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapT": 33071, "magFilter": 9728}],
        "images": [{"uri": ")" +
                image + R"("}])");
}

TEST(GltfLooks, AMaterialGoesOnTheNodeUnlessThePrimitivesDiffer) {
    const Scene first;
    const Scene again;
    load_text(painted("data:image/png;base64,AP8Q"), first.root());

    const std::vector<Node> nodes = load_text(support::saved(first.root()), again.root());

    const Material& material = *nodes[0].get<const Material>();
    EXPECT_EQ(material.base_colour.g, 0.5F);
    EXPECT_EQ(material.alpha_mode, AlphaMode::mask);
    EXPECT_EQ(material.texture_matrix * glm::vec3{1}, glm::vec3(5, 6, 1));
    EXPECT_EQ(material.texture->image, (std::vector{std::byte{0}, std::byte{255}, std::byte{16}}));
    EXPECT_EQ(std::tuple(material.texture->wrap_u, material.texture->wrap_v, material.texture->smooth),
              std::tuple(Wrap::repeat, Wrap::clamp, false));
    EXPECT_FALSE(nodes[1].has<Material>());
    EXPECT_EQ(nodes[1].get<const Mesh>()->geometry->primitives[1].material->name, "plain");
    EXPECT_THAT(support::saved(first.root()), HasSubstr(R"("image": "AP8Q")"));
}

TEST(GltfLooks, AMissingImageCostsOnlyTheTexture) {
    const Scene scene;
    std::string warnings;

    const std::vector<Node> nodes =
        load_text(painted("gone.png"), scene.root(),
                  {.on_warning = [&](const std::string& text) { warnings += text; }});

    EXPECT_EQ(nodes[0].get<const Material>()->texture, nullptr);
    EXPECT_THAT(warnings, HasSubstr(R"(texture 0 was left out: cannot read "gone.png")"));
}

TEST(GltfLooks, ATexturesCoordinatesTurnAnticlockwiseWhereVPointsDown) {
    const Scene scene;

    const Node node = load_text(boost::replace_first_copy(painted("data:,"), R"("offset": [3, 4])",
                                                          R"("rotation": 1.5707963)"),
                                scene.root())
                          .at(0);

    EXPECT_FLOAT_EQ((node.get<const Material>()->texture_matrix * glm::vec3{1, 0, 1}).y, -2);
}

}  // namespace
