// flecs as its manual advises: cached queries, and for a large hierarchy the Parent storage, grouped by
// depth.
#include "affine_math.hpp"
#include "harness/tree_trials.hpp"

#include <flecs.h>

namespace bench {
namespace {

template <class T>
std::uint64_t digest_all(const flecs::world& world) {
    std::uint64_t sum = 0;
    world.each([&](const T& value) { sum += digest(value); });
    return sum;
}

struct World {
    flecs::world world;
    std::vector<flecs::entity> nodes;
    flecs::query<const Pose, AffineMatrix, const flecs::Parent> by_depth =
        world.query_builder<const Pose, AffineMatrix, const flecs::Parent>()
            .group_by(flecs::ParentDepth)
            .query_flags(EcsQueryGroupByOrdered)
            .build();
    flecs::query<Body> bodies = world.query_builder<Body>().cached().build();

    explicit World(const Blueprint& blueprint) : nodes(blueprint.size()) {
        for (Index node = 0; node < blueprint.size(); ++node) spawn(node, blueprint.parents[node]);
    }

    void spawn(Index node, Index parent) {
        nodes[node] = parent == no_node ? world.entity() : world.entity(flecs::Parent{nodes[parent]});
        nodes[node].insert([node](Pose& pose, AffineMatrix& matrix, Body& body) {
            pose = Pose{pose_of(node)};
            matrix = {};
            body = {};
        });
    }

    void propagate_all() {
        nodes[0].get_mut<AffineMatrix>() = bough::detail::child_world({}, nodes[0].get<Pose>());
        const flecs::entity_t affine = world.id<AffineMatrix>();
        by_depth.each([&](const Pose& pose, AffineMatrix& matrix, const flecs::Parent& parent) {
            matrix = bough::detail::child_world(
                *static_cast<const AffineMatrix*>(ecs_get_id(world, parent.value, affine)), pose);
        });
    }

    /// Its change detection is by table, and with 1% of the nodes changed every large table is.
    void nudge_and_propagate(const std::vector<Index>& restless) {
        for (const Index node : restless) nodes[node].get_mut<Pose>().translation.x += 1;
        propagate_all();
    }

    void zero_masses() const {
        bodies.each([](Body& body) { body.mass = 0; });
    }

    void destroy(Index node) { nodes[node].destruct(); }
    void move(Index node, Index parent) { nodes[node].set(flecs::Parent{nodes[parent]}); }
    std::size_t size() const { return static_cast<std::size_t>(world.count<Body>()); }
    std::uint64_t result() const { return digest_all<AffineMatrix>(world) + digest_all<Body>(world); }
};

/// Entities without a hierarchy, and a query over them.
template <class... Ts>
struct Flat {
    flecs::world world;
    flecs::query<Ts...> query = world.query_builder<Ts...>().cached().build();
};

Trial visit(const Blueprint& blueprint) {
    const auto flat = std::make_shared<Flat<Body>>();
    for (Index node = 0; node < blueprint.size(); ++node) flat->world.entity().set(body_of(node));
    return {[flat] { flat->query.each([](Body& body) { body.mass = 0; }); },
            [flat] { return digest_all<Body>(flat->world); }};
}

template <bool Half>
Trial move(const Blueprint& blueprint) {
    const auto flat = std::make_shared<Flat<Position, const Speed>>();
    for (Index node = 0; node < blueprint.size(); ++node) {
        const flecs::entity entity = flat->world.entity().set(Position{});
        if (!Half || in_half(node)) entity.set(Speed{});
    }
    return {
        [flat] {
            flat->query.each([](Position& position, const Speed& speed) { advance(position, speed, dt); });
        },
        [flat] { return digest_all<Position>(flat->world); }};
}

Trial rare_types(const Blueprint& blueprint) {
    const auto world = std::make_shared<flecs::world>();
    for (Index node = 0; node < blueprint.size(); ++node) {
        const flecs::entity entity = world->entity().set(Body{}).set(Position{});
        for_each_rare_type([&](auto rare, int kind) {
            if (has_rare(node, kind)) entity.set(rare);
        });
    }
    const auto queries = [&]<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        return std::tuple{world->query_builder<Rare<Kinds>>().cached().build()...};
    }(std::make_integer_sequence<int, rare_type_count>{});
    const auto total = std::make_shared<std::uint64_t>();
    return {[world, queries, total] {
                for_each_rare_type([&]<class T>(T, int) {
                    std::get<flecs::query<T>>(queries).each(
                        [&](T& rare) { *total += static_cast<std::uint32_t>(rare.value += 1); });
                });
            },
            [total] { return *total; }};
}

void walk_below(flecs::entity node, WalkHash& hash) {
    hash.enter();
    hash.visit(node.get<Body>());
    node.children([&](flecs::entity child) { walk_below(child, hash); });
    hash.leave();
}

template <bool Small>
Trial walk(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    for (Index node = 0; node < blueprint.size(); ++node) world->nodes[node].set(body_of(node));
    const auto hash = std::make_shared<WalkHash>();
    return {
        [world, hash, top = world->nodes[Small ? small_subtree(blueprint) : 0]] { walk_below(top, *hash); },
        [hash] { return hash->value; }};
}

const Enrolment enrolment{"flecs",
                          {{"visit", visit},
                           {"gravity", visit},
                           {"move", move<false>},
                           {"move-half", move<true>},
                           {"move-half-packed", move<true>},
                           {"rare-types", rare_types},
                           {"propagate", propagate_trial<World>},
                           {"propagate-1%", partial_trial<World, true>},
                           {"walk", walk<false>},
                           {"walk-1%", walk<true>},
                           {"churn", churn_trial<World>},
                           {"build-tree", build_trial<World>}}};

}  // namespace
}  // namespace bench
