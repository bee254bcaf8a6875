// CullSystem, and as the yardstick the same test on each mesh in turn.
#include <bough/bough.hpp>

#include "harness/field.hpp"
#include "harness/trial.hpp"
#include "harness/workloads.hpp"

namespace bench {
namespace {

using namespace bough;

template <bool Prunes>
Trial cull(const Blueprint& blueprint) {
    const Field field{blueprint.size()};
    const auto scene = std::make_shared<Scene>();
    const Mesh cube{make_cuboid(glm::vec3{Field::cube_size})};
    field.build(
        scene->root(), [](Node parent) { return parent.create_child(); },
        [&](Node group, glm::vec3 place) { group.create_child().add<Transform>(place).node().add(cube); });
    traverse(scene->root(), BoundsSystem{});

    const auto system = std::make_shared<CullSystem>();
    system->frustum = Frustum{field.root_to_clip()};
    const auto step = [scene, system] {
        if (Prunes) return traverse(scene->root(), *system);
        system->draw_list.clear();
        scene->each<const Bounds, const Mesh>([&list = system->draw_list, frustum = system->frustum](
                                                  Node node, const Bounds& bounds, const Mesh& mesh) {
            if (!frustum.excludes(bounds.min, bounds.max)) list.push_back({node, mesh.geometry.get()});
        });
    };
    return {step, [system] {
                std::uint64_t sum = 0;
                for (const DrawItem& item : system->draw_list) {
                    const glm::vec3 place = item.node.get<const Transform>()->translation;
                    sum += digest(Position{place.x, place.y, place.z});
                }
                return sum;
            }};
}

const Enrolment enrolment{"bough", {{"cull", cull<true>}}};
const Enrolment testing_each{"yardstick", {{"cull", cull<false>}}};

}  // namespace
}  // namespace bench
