// The functions that go with the built-in systems: matrices, viewing and physics.
#include <bough/components/mesh.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/systems/animation_system.hpp>
#include <bough/systems/camera_system.hpp>
#include <bough/systems/cull_system.hpp>
#include <bough/systems/physics/physics.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/world_matrix.hpp>

#include "bindings.hpp"
#include "components/plain_data.hpp"

namespace bough::python {
namespace {

template <class T>
T value_from(nb::handle data) {
    T value{};
    from_plain_data(reflection::shape_of<T>(), data)(&value);
    return value;
}

template <class T>
nb::object data_of(T value) {
    return to_plain_data(reflection::shape_of<T>(), &value);
}

nb::object world_matrix_of(Node node) {
    BlockStack& blocks = SceneHost::of(node).blocks;
    for (Node above = node; above && blocks.any_open(); above = above.parent()) blocks.reconcile(above);
    return data_of(world_matrix(node));
}

std::vector<Node> meshes_in_view(Subtree from, nb::handle root_to_clip) {
    CullSystem cull;
    cull.frustum = Frustum{value_from<glm::mat4>(root_to_clip)};
    traverse(from.top, cull);
    std::vector<Node> nodes;
    for (const DrawItem& item : cull.draw_list) nodes.push_back(item.node);
    return nodes;
}

void bind_viewing(nb::module_& module) {
    module.def("world_matrix", world_matrix_of)
        .def("set_local_matrix",
             [](Subtree node, nb::handle matrix) {
                 set_local_matrix(node.top, value_from<glm::mat4>(matrix));
             })
        .def("reparent_in_place", reparent_in_place, "node"_a, "parent"_a,
             "Like `set_parent`, but the node stays where it is in the world: its Transform changes.")
        .def("play",
             [](Subtree model, std::string_view clip, float speed, bool loop, float fade, float weight,
                bool alongside) { play(model.top, clip, {speed, loop, fade, weight, alongside}); })
        .def("stop_clip",
             [](Subtree model, std::string_view clip, float fade) { stop_clip(model.top, clip, fade); })
        .def("root_to_clip",
             [](Subtree camera, float aspect_ratio) {
                 return data_of(camera_matrices(camera.top, aspect_ratio).root_to_clip());
             })
        .def("cull", meshes_in_view)
        .def("pick",
             [](Subtree from, nb::handle origin, nb::handle direction) -> nb::object {
                 const std::optional<PickHit> hit =
                     pick(from.top, {value_from<glm::vec3>(origin), value_from<glm::vec3>(direction)});
                 if (!hit) return nb::none();
                 return nb::make_tuple(make_node(hit->node), hit->primitive, hit->triangle, hit->distance,
                                       data_of(hit->point), hit->instance);
             })
        .def("make_cuboid", [](nb::handle size) { return data_of(make_cuboid(value_from<glm::vec3>(size))); })
        .def("make_sphere", [](float radius) { return data_of(make_sphere(radius)); });
}

void bind_physics(nb::module_& module) {
    const auto point = value_from<glm::vec2>;
    module
        .def(
            "floor_under", [](Subtree mover) { return or_none(floor_under(mover.top)); }, "mover"_a,
            "The wall that it stands on, if any.")
        .def(
            "can_jump", [](Subtree mover) { return can_jump(mover.top); }, "mover"_a,
            "Whether it is on a floor or a ladder, or has an air jump left.")
        .def(
            "jump", [](Subtree mover, float speed) { return jump(mover.top, speed); }, "mover"_a, "speed"_a,
            "Sets its upward speed if it can jump, and returns whether it could.")
        .def(
            "climb", [](Subtree mover, float speed) { return climb(mover.top, speed); }, "mover"_a, "speed"_a,
            "Takes hold of a Ladder that it overlaps, and returns whether there is one.")
        .def("colliders_at",
             [point](Subtree root, nb::handle at, std::uint32_t mask) {
                 return list_of(colliders_at(root.scene(), point(at), mask));
             })
        .def("colliders_in",
             [point](Subtree root, nb::handle low, nb::handle high, std::uint32_t mask) {
                 return list_of(colliders_in(root.scene(), point(low), point(high), mask));
             })
        .def("cast_ray",
             [point](Subtree root, nb::handle from, nb::handle to, std::uint32_t mask) -> nb::object {
                 const std::optional<RayHit> hit = cast_ray(root.scene(), point(from), point(to), mask);
                 if (!hit) return nb::none();
                 return nb::make_tuple(make_node(hit->node), data_of(hit->point), data_of(hit->normal),
                                       hit->distance);
             });
}

void bind_grid(nb::module_& module) {
    const auto tile = value_from<Tile>;
    module.def("tile_of", [](Subtree node) { return data_of(tile_of(node.top)); })
        .def("begin_move",
             [tile](Subtree mover, nb::handle step) { return begin_move(mover.top, tile(step)); })
        .def("centre_of",
             [tile](Subtree root, nb::handle at) { return data_of(centre_of(root.scene(), tile(at))); })
        .def("movers_on",
             [tile](Subtree root, nb::handle at) { return list_of(movers_on(root.scene(), tile(at))); })
        .def("adjacent_tiles",
             [tile](Subtree root, nb::handle at) { return data_of(adjacent_tiles(root.scene(), tile(at))); })
        .def("find_route", [tile](Subtree root, nb::handle from, nb::handle to) {
            return data_of(find_route(root.scene(), tile(from), tile(to)));
        });
    module.def("tile_shape", [] { return &reflection::shape_of<Tile>(); }, nb::rv_policy::reference);
}

}  // namespace

void bind_spatial(nb::module_& module) {
    bind_viewing(module);
    bind_physics(module);
    bind_grid(module);
}

}  // namespace bough::python
