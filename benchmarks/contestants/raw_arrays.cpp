// The limit: plain vectors, already in pre-order, that can never be edited.
#include <bough/scenegraph/columnar/rows.hpp>

#include "harness/galaxy.hpp"
#include "harness/tree_trials.hpp"
#include "kernel.hpp"

#include <algorithm>
#include <numeric>

namespace bench {
namespace {

template <class T>
std::uint64_t digest_all(const std::vector<T>& values) {
    return std::transform_reduce(values.begin(), values.end(), std::uint64_t{0}, std::plus{},
                                 [](const T& value) { return digest(value); });
}

Trial visit(const Blueprint& blueprint) {
    const auto bodies = std::make_shared<std::vector<Body>>(blueprint.size());
    return {[bodies] {

#pragma GCC unroll 4  // As bough's own loop is.
                for (Body& body : *bodies) body.mass = 0;
            },
            [bodies] { return digest_all(*bodies); }};
}

/// The movers come first, so that nothing is skipped.
template <bool Half>
Trial move(const Blueprint& blueprint) {
    const auto positions = std::make_shared<std::vector<Position>>(blueprint.size());
    std::vector<Speed> speeds;
    for (Index node = 0; node < blueprint.size(); ++node) {
        if (!Half || in_half(node)) speeds.emplace_back();
    }
    return {[positions, speeds] {
                Position* position = positions->data();
                for (const Speed& speed : speeds) advance(*position++, speed, dt);
            },
            [positions] { return digest_all(*positions); }};
}

struct World {
    std::vector<Index> rows;  ///< By node. The others are by row.
    std::vector<Index> parents;
    std::vector<Index> depths;
    std::vector<Index> sizes;
    std::vector<Pose> poses;
    std::vector<AffineMatrix> worlds;
    std::vector<Body> bodies;
    std::vector<const AffineMatrix*> above;
    AffineMatrix identity;

    explicit World(const Blueprint& blueprint)
        : rows(blueprint.size()), sizes(blueprint.size(), 1), worlds(blueprint.size()) {
        for (auto* column : {&parents, &depths}) column->reserve(blueprint.size());
        poses.reserve(blueprint.size());
        bodies.resize(blueprint.size());
        for (const Index node : blueprint.pre_order()) {
            rows[node] = static_cast<Index>(poses.size());
            parents.push_back(node == 0 ? no_node : rows[blueprint.parents[node]]);
            depths.push_back(node == 0 ? 0 : depths[parents.back()] + 1);
            poses.emplace_back(pose_of(node));
        }
        for (Index row = blueprint.size() - 1; row > 0; --row) sizes[parents[row]] += sizes[row];
        above.resize(std::ranges::max(depths) + 2);
    }

    void propagate_below(Index row) {
        above[depths[row]] = row == 0 ? &identity : &worlds[parents[row]];
        bough::detail::multiply_down(
            {&poses[row].translation.x, sizeof(Pose), &worlds[row], &depths[row], 0, sizes[row]},
            above.data());
    }

    void propagate_all() { propagate_below(0); }

    void nudge_and_propagate(const std::vector<Index>& restless) {
        std::vector<bough::columnar::Mask> marks(rows.size() / 64 + 1);
        for (const Index node : restless) {
            poses[rows[node]].translation.x += 1;
            marks[rows[node] / 64] |= bough::columnar::mask_of(rows[node]);
        }
        for (Index word = 0, done = 0; word < marks.size(); ++word) {
            for (const Index bit : bough::columnar::Bits{marks[word]}) {
                const Index row = 64 * word + bit;
                if (row < done) continue;
                propagate_below(row);
                done = row + sizes[row];
            }
        }
    }

    std::uint64_t result() const { return digest_all(worlds) + digest_all(bodies); }
};

template <bool Small>
Trial walk(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    for (Index node = 0; node < blueprint.size(); ++node) world->bodies[world->rows[node]] = body_of(node);
    const auto result = std::make_shared<WalkHash>();
    return {[world, result, top = world->rows[Small ? small_subtree(blueprint) : 0]] {
                WalkHash hash = *result;
                Index open = world->depths[top];
                for (Index row = top; row < top + world->sizes[top]; ++row, ++open) {
                    for (; open > world->depths[row]; --open) hash.leave();
                    hash.enter();
                    hash.visit(world->bodies[row]);
                }
                for (; open > world->depths[top]; --open) hash.leave();
                *result = hash;
            },
            [result] { return result->value; }};
}

/// The join as one would write it by hand, knowing that a ship has one faction and one dock.
Trial query(const Blueprint& blueprint) {
    const auto galaxy = std::make_shared<Galaxy>(blueprint.size());
    const auto total = std::make_shared<std::uint64_t>();
    return {[galaxy, total] {
                std::uint64_t sum = 0;
                for (Index ship = 0; ship < galaxy->docks.size(); ++ship) {
                    const Index port = galaxy->docks[ship];
                    if (port == no_node || galaxy->is_planet[port] == 0) continue;
                    const Index own = galaxy->owners[ship];
                    const Index ruler = galaxy->rulers[port];
                    if (galaxy->allied[own * Galaxy::factions + ruler] != 0)
                        sum += std::uint64_t{ship} + own + port + ruler;
                }
                *total = sum;
            },
            [total] { return *total; }};
}

const Enrolment enrolment{"raw arrays",
                          {{"visit", visit},
                           {"query", query},
                           {"gravity", visit},
                           {"move", move<false>},
                           {"move-half", move<true>},
                           {"move-half-packed", move<true>},
                           {"propagate", propagate_trial<World>},
                           {"propagate-1%", partial_trial<World, true>},
                           {"walk", walk<false>},
                           {"walk-1%", walk<true>}}};

}  // namespace
}  // namespace bench
