// What a renderer asks of a scene in each frame.
#include <bough/bough.hpp>

#include <iostream>

int main() {
    bough::Scene scene;
    const bough::Mesh crate{bough::make_cuboid({1, 1, 1})};
    scene.root().create_child("ahead").add(crate).node().add<bough::Transform>(glm::vec3{0, 0, -5});
    scene.root().create_child("behind").add(crate).node().add<bough::Transform>(glm::vec3{0, 0, 5});
    const bough::Node eye = scene.root().create_child("eye").add<bough::Camera>().node();

    bough::traverse(scene.root(), bough::BoundsSystem{});
    bough::traverse(scene.root(), bough::CameraSystem{});
    const glm::mat4 root_to_clip = eye.get<const bough::CameraMatrices>()->root_to_clip();

    bough::CullSystem cull;
    cull.frustum = bough::Frustum{root_to_clip};
    bough::traverse(scene.root(), cull);
    for (const bough::DrawItem& item : cull.draw_list) std::cout << "draw " << item.node.path() << '\n';

    if (const auto hit = bough::pick(scene.root(), bough::Ray::through({0, 0}, root_to_clip)))
        std::cout << "the middle shows " << hit->node.path() << " at z = " << hit->point.z << '\n';
}
