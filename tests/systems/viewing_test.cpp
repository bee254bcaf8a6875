// Cameras, culling and picking.
#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/matrices.hpp"

#include <gmock/gmock.h>

#include <random>

namespace {

using namespace bough;
using support::error_from;
using support::is_near;
using support::matrix_of;
using testing::HasSubstr;

class Seeing : public support::BothPaths {
protected:
    glm::vec3 random_vector(float reach) {
        std::uniform_real_distribution<float> part{-reach, reach};
        return {part(random), part(random), part(random)};
    }

    Transform random_pose(float reach) {
        return Transform{random_vector(reach), glm::quat{random_vector(3)}};
    }

    /// A random tree, with a cuboid on two nodes of three, and some mirrored.
    std::vector<Node> add_cuboids() {
        std::vector<Node> nodes{root};
        std::vector<Node> cuboids;
        for (int i = 0; i < 150; ++i) {
            nodes.push_back(nodes[random() % nodes.size()].create_child());
            nodes.back().add(random_pose(4))->scale.x = i % 7 == 0 ? -1.2F : 1;
            if (i % 3 != 0) cuboids.push_back(nodes.back().add<Mesh>(make_cuboid({1, 2, 0.5F})).node());
        }
        traverse(root, BoundsSystem{});
        return cuboids;
    }

    Node add_camera(Node parent, const Transform& pose) {
        return parent.create_child("eye").add(pose).node().add<Camera>().node();
    }

    std::mt19937 random{7};
};

/// Whether all corners are beyond the same side of clip space.
bool is_outside(const Bounds& box, const glm::mat4& root_to_clip) {
    unsigned shared = 63;
    for (int i = 0; i < 8; ++i) {
        const glm::vec4 clip =
            root_to_clip * glm::vec4{glm::mix(box.min, box.max, glm::bvec3{i & 1, i & 2, i & 4}), 1};
        unsigned beyond = 0;
        for (int axis = 0; axis < 3; ++axis)
            beyond = beyond << 2 | (clip[axis] < -clip.w ? 1 : 0) | (clip[axis] > clip.w ? 2 : 0);
        shared &= beyond;
    }
    return shared != 0;
}

/// By solving origin + t * direction = a + u * (b - a) + v * (c - a) for every triangle.
std::optional<PickHit> pick_by_brute_force(const std::vector<Node>& meshes, const Ray& ray) {
    std::optional<PickHit> nearest;
    for (const Node node : meshes) {
        const Primitive& faces = node.get<const Mesh>()->geometry->primitives[0];
        const glm::mat4 world = world_matrix(node);
        const auto corner = [&](std::size_t i) {
            return glm::vec3{world * glm::vec4{faces.positions[faces.indices[i]], 1}};
        };
        for (std::size_t i = 0; i < faces.indices.size(); i += 3) {
            const glm::vec3 a = corner(i);
            const glm::vec3 uvt = glm::inverse(glm::mat3{corner(i + 1) - a, corner(i + 2) - a,
                                                         -glm::normalize(ray.direction)}) *
                                  (ray.origin - a);
            const bool hits = uvt.x >= 0 && uvt.y >= 0 && uvt.x + uvt.y <= 1 && uvt.z >= 0;
            if (hits && (!nearest || uvt.z < nearest->distance)) nearest = {node, 0, i / 3, uvt.z};
        }
    }
    return nearest;
}

TEST(Camera, ProjectsAsGltfSays) {
    Camera lens;
    lens.vertical_fov = glm::radians(90.0F);
    lens.near_plane = 1;

    EXPECT_TRUE(
        is_near(lens.projection_matrix(2), {{0.5F, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, -1}, {0, 0, -2, 0}}));
    lens.far_plane = 3;
    lens.aspect_ratio = 4;
    EXPECT_TRUE(
        is_near(lens.projection_matrix(2), {{0.25F, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -2, -1}, {0, 0, -3, 0}}));
    lens.projection = Projection::orthographic;
    lens.half_height = 2;
    EXPECT_TRUE(is_near(lens.projection_matrix(),
                        {{0.125F, 0, 0, 0}, {0, 0.5F, 0, 0}, {0, 0, -1, 0}, {0, 0, -2, 1}}));
}

TEST_P(Seeing, ACameraMayComeLastAndSitBelowAScaledNode) {
    const Node mesh = root.create_child().add(random_pose(5)).node().add<Mesh>().node();
    const Transform rig = random_pose(5);
    const Node eye =
        add_camera(root.create_child().add<Transform>(rig.translation, rig.rotation, glm::vec3{3}).node(),
                   Transform{{1, 0, 0}});

    traverse(root, CameraSystem{});

    const glm::mat4 view = glm::inverse(matrix_of(rig) * matrix_of(Transform{{3, 0, 0}}));
    EXPECT_TRUE(is_near(eye.get<const CameraMatrices>()->root_to_camera, view));
    EXPECT_TRUE(is_near(mesh.get<const LocalToCamera>()->matrix, view * world_matrix(mesh)));
}

TEST_P(Seeing, EveryCameraGetsItsMatricesAndTheMeshesThoseOfTheChosenOne) {
    const Node first = add_camera(root, Transform{{1, 0, 0}});
    const Node second = add_camera(root, Transform{{2, 0, 0}});
    const Node mesh = root.create_child().add<Mesh>().node();
    CameraSystem cameras;

    traverse(root, cameras);
    EXPECT_EQ(mesh.get<const LocalToCamera>()->camera, first);
    EXPECT_EQ(second.get<const CameraMatrices>()->root_to_camera[3].x, -2);

    cameras.camera = second;
    traverse(mesh, cameras);
    EXPECT_EQ(mesh.get<const LocalToCamera>()->matrix[3].x, -2);

    first.destroy();
    second.destroy();
    traverse(root, cameras);
    EXPECT_FALSE(mesh.has<LocalToCamera>());
}

TEST_P(Seeing, ACameraThatCanSeeNothingIsAnError) {
    const Node eye = add_camera(root, {});

    eye.get<Camera>()->near_plane = 0;
    EXPECT_EQ(error_from([&] { traverse(root, CameraSystem{}); }),
              R"(cannot look through the Camera of "/eye": the near plane must lie in front of the camera)");
    eye.add<Camera>().node().get<Transform>()->scale.y = 0;
    EXPECT_THAT(error_from([&] { camera_matrices(eye); }), HasSubstr("is a scale 0?"));
}

TEST_P(Seeing, CullingKeepsWhatTestingEachMeshKeeps) {
    const std::size_t total = add_cuboids().size();
    const Node eye = add_camera(root, {});
    CullSystem cull;
    std::size_t kept = 0;
    for (int view = 0; view < 60; ++view) {
        eye.add(random_pose(8));
        Camera& lens = *eye.get<Camera>();
        lens.projection = view % 3 == 0 ? Projection::orthographic : Projection::perspective;
        lens.far_plane = view % 3 == 1 ? std::numeric_limits<float>::infinity() : 12;
        const glm::mat4 root_to_clip = camera_matrices(eye, 1.5F).root_to_clip();
        std::vector<Node> expected;
        for (const Node node : root.descendants()) {
            if (node.has<Mesh>() && !is_outside(*node.get<const Bounds>(), root_to_clip))
                expected.push_back(node);
        }

        cull.frustum = Frustum{root_to_clip};
        traverse(root, cull, {.order = view % 2 == 0 ? Order::pre : Order::post});

        std::vector<Node> listed;
        for (const DrawItem& item : cull.draw_list) listed.push_back(item.node);
        ASSERT_EQ(listed, expected) << view;
        kept += listed.size();
    }
    EXPECT_THAT(kept, testing::AllOf(testing::Gt(2 * total), testing::Lt(30 * total)));
}

TEST_P(Seeing, CullingDoesNotLookBelowANodeThatIsOutOfView) {
    const Node group = root.create_child().add<Bounds>(glm::vec3{8}, glm::vec3{9}).node();
    group.create_child().add<Mesh>(make_cuboid(glm::vec3{1})).node().add<Bounds>();
    CullSystem cull;

    traverse(root, cull);
    EXPECT_EQ(cull.draw_list.size(), 1U);

    cull.frustum = Frustum{glm::mat4{1}};
    traverse(root, cull);
    EXPECT_TRUE(cull.draw_list.empty());
}

TEST_P(Seeing, PickingFindsWhatTryingEveryTriangleFinds) {
    const std::vector<Node> cuboids = add_cuboids();
    int hits = 0;
    for (int i = 0; i < 100; ++i) {
        const Ray ray{random_vector(6), random_vector(3)};

        const PickHit found = pick(root, ray).value_or(PickHit{});

        const PickHit expected = pick_by_brute_force(cuboids, ray).value_or(PickHit{});
        ASSERT_EQ(found.node, expected.node) << i;
        EXPECT_EQ(found.triangle, expected.triangle);
        EXPECT_NEAR(found.distance, expected.distance, 1e-3F);
        hits += found.node ? 1 : 0;
    }
    EXPECT_THAT(hits, testing::AllOf(testing::Gt(15), testing::Lt(90)));
}

TEST_P(Seeing, ARayThroughThePictureHitsATinyMeshOnTheEdgeBetweenTwoTriangles) {
    const Node speck = root.create_child().add<Mesh>(make_cuboid(glm::vec3{1e-4F})).node();
    const Node eye = add_camera(root, Transform{{0, 0, 1}});
    traverse(root, BoundsSystem{});

    const PickHit hit =
        pick(root, Ray::through({0, 0}, camera_matrices(eye).root_to_clip())).value_or(PickHit{});

    EXPECT_EQ(hit.node, speck);
    EXPECT_NEAR(hit.point.z, 5e-5F, 1e-7F);
    EXPECT_THAT(error_from([&] { pick(root, {{}, {}}); }), HasSubstr("a direction that is not 0"));
}

TEST(Primitive, StripsAndFansKeepTheirWinding) {
    Primitive primitive{.topology = Topology::triangle_strip, .positions = std::vector<glm::vec3>(4)};

    EXPECT_THAT(primitive.triangles(), testing::ElementsAre(glm::uvec3(0, 1, 2), glm::uvec3(1, 3, 2)));
    primitive.topology = Topology::triangle_fan;
    EXPECT_THAT(primitive.triangles(), testing::ElementsAre(glm::uvec3(0, 1, 2), glm::uvec3(0, 2, 3)));
    primitive.indices = {0, 1, 4};
    EXPECT_EQ(error_from([&] { primitive.triangles(); }), "vertex index 4 is out of range for 4 positions");
}

RUN_ON_BOTH_PATHS(Seeing);

}  // namespace
