// EnTT as its manual advises: owning groups for loops, and for the hierarchy a component of links, with
// the pools sorted depth-first.
#include "affine_math.hpp"
#include "harness/tree_trials.hpp"

#include <entt/entity/registry.hpp>

namespace bench {
namespace {

using entt::entity;
using entt::null;

struct Links {
    entity parent = null, first = null, last = null, previous = null, next = null;
};

struct Dirty {};

template <class T>
std::uint64_t digest_all(const entt::registry& registry) {
    std::uint64_t sum = 0;
    registry.view<T>().each([&](const T& value) { sum += digest(value); });
    return sum;
}

struct Unsorted {
    entt::registry registry;
    entt::storage_for_t<Links>& links = registry.storage<Links>();
    entt::storage_for_t<Pose>& poses = registry.storage<Pose>();
    entt::storage_for_t<AffineMatrix>& worlds = registry.storage<AffineMatrix>();
    entt::storage_for_t<Body>& bodies = registry.storage<Body>();
    std::vector<entity> nodes;

    explicit Unsorted(const Blueprint& blueprint) : nodes(blueprint.size()) {
        for (Index node = 0; node < blueprint.size(); ++node) spawn(node, blueprint.parents[node]);
    }

    void spawn(Index node, Index parent) {
        nodes[node] = registry.create();
        links.emplace(nodes[node]);
        poses.emplace(nodes[node], pose_of(node));
        worlds.emplace(nodes[node]);
        bodies.emplace(nodes[node]);
        if (parent != no_node) link(nodes[node], nodes[parent]);
    }

    void link(entity child, entity parent) {
        Links& own = links.get(child);
        Links& above = links.get(parent);
        own = {parent, own.first, own.last, above.last, null};
        (above.last == null ? above.first : links.get(above.last).next) = child;
        above.last = child;
    }

    void unlink(entity child) {
        const Links& own = links.get(child);
        (own.previous == null ? links.get(own.parent).first : links.get(own.previous).next) = own.next;
        (own.next == null ? links.get(own.parent).last : links.get(own.next).previous) = own.previous;
    }

    std::size_t size() const { return links.size(); }
};

struct World : Unsorted {
    AffineMatrix identity;
    bool sorted = true;

    explicit World(const Blueprint& blueprint) : Unsorted{blueprint} {
        std::vector<Index> ranks(blueprint.size());
        Index rank = 0;
        for (const Index node : blueprint.pre_order()) ranks[entt::to_entity(nodes[node])] = rank++;
        registry.group<Links, Pose, AffineMatrix, Body>().sort(
            [&](entity a, entity b) { return ranks[entt::to_entity(a)] < ranks[entt::to_entity(b)]; });
    }

    template <class Enter, class Leave>
    void walk(entity top, Enter enter, Leave leave) {
        for (entity node = top;;) {
            const Links* own = &links.get(node);
            enter(node, *own);
            if (own->first != null) {
                node = own->first;
                continue;
            }
            for (leave(); node != top && own->next == null; leave()) own = &links.get(node = own->parent);
            if (node == top) return;
            node = own->next;
        }
    }

    void place(const Links& own, const Pose& pose, AffineMatrix& world) {
        world = bough::detail::child_world(own.parent == null ? identity : worlds.get(own.parent), pose);
    }

    void propagate_below(entity top) {
        walk(
            top, [&](entity node, const Links& own) { place(own, poses.get(node), worlds.get(node)); },
            [] {});
    }

    /// Once the tree has been edited, following the links is quicker than sorting again each frame.
    void propagate_all() {
        if (!sorted) return propagate_below(nodes[0]);
        registry.group<Links, Pose, AffineMatrix, Body>().each(
            [&](const Links& own, const Pose& pose, AffineMatrix& world, Body&) { place(own, pose, world); });
    }

    void nudge_and_propagate(const std::vector<Index>& restless) {
        auto& dirty = registry.storage<Dirty>();
        for (const Index node : restless) {
            poses.get(nodes[node]).translation.x += 1;
            dirty.emplace(nodes[node]);
        }
        for (const entity node : registry.view<Dirty>()) {
            entity above = links.get(node).parent;
            while (above != null && !dirty.contains(above)) above = links.get(above).parent;
            if (above == null) propagate_below(node);
        }
        dirty.clear();
    }

    void zero_masses() {
        for (Body& body : bodies) body.mass = 0;
    }

    void destroy(Index node) {
        sorted = false;
        unlink(nodes[node]);
        registry.destroy(nodes[node]);
    }

    void move(Index node, Index parent) {
        sorted = false;
        unlink(nodes[node]);
        link(nodes[node], nodes[parent]);
    }

    std::uint64_t result() const { return digest_all<AffineMatrix>(registry) + digest_all<Body>(registry); }
};

/// Entities without a hierarchy, in the order of their nodes.
template <class Furnish>
std::shared_ptr<entt::registry> flat(const Blueprint& blueprint, Furnish furnish) {
    auto registry = std::make_shared<entt::registry>();
    for (Index node = 0; node < blueprint.size(); ++node) furnish(*registry, registry->create(), node);
    return registry;
}

void add_body(entt::registry& registry, entity node, Index index) {
    registry.emplace<Body>(node, body_of(index));
}

Trial visit(const Blueprint& blueprint) {
    const auto registry = flat(blueprint, add_body);
    return {[registry] { registry->view<Body>().each([](Body& body) { body.mass = 0; }); },
            [registry] { return digest_all<Body>(*registry); }};
}

template <bool Half>
Trial move(const Blueprint& blueprint) {
    const auto registry = flat(blueprint, [](entt::registry& into, entity node, Index index) {
        into.emplace<Position>(node);
        if (!Half || in_half(index)) into.emplace<Speed>(node);
    });
    return {[registry, group = registry->template group<Position, Speed>()] {
                group.each([](Position& position, const Speed& speed) { advance(position, speed, dt); });
            },
            [registry] { return digest_all<Position>(*registry); }};
}

Trial rare_types(const Blueprint& blueprint) {
    const auto registry = flat(blueprint, [](entt::registry& into, entity node, Index index) {
        into.emplace<Body>(node);
        into.emplace<Position>(node);
        for_each_rare_type([&]<class T>(T, int kind) {
            if (has_rare(index, kind)) into.emplace<T>(node);
        });
    });
    const auto total = std::make_shared<std::uint64_t>();
    return {[registry, total] {
                for_each_rare_type([&]<class T>(T, int) {
                    for (T& rare : registry->storage<T>())
                        *total += static_cast<std::uint32_t>(rare.value += 1);
                });
            },
            [total] { return *total; }};
}

template <bool Small>
Trial walk(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    for (Index node = 0; node < blueprint.size(); ++node)
        world->bodies.get(world->nodes[node]) = body_of(node);
    const auto result = std::make_shared<WalkHash>();
    return {[world, result, top = world->nodes[Small ? small_subtree(blueprint) : 0]] {
                WalkHash hash = *result;
                const auto enter = [&](entity node, const Links&) {
                    hash.enter();
                    hash.visit(world->bodies.get(node));
                };
                world->walk(top, enter, [&] { hash.leave(); });
                *result = hash;
            },
            [result] { return result->value; }};
}

Trial get(const Blueprint& blueprint) {
    std::vector<entity> nodes;
    const auto registry = flat(blueprint, [&](entt::registry& into, entity node, Index index) {
        add_body(into, nodes.emplace_back(node), index);
    });
    std::vector<entity> asked;
    for (const Index node : random_nodes(blueprint)) asked.push_back(nodes[node]);
    const auto total = std::make_shared<std::uint64_t>();
    return {[registry, asked, total] {
                std::uint64_t sum = 0;
                for (const entity node : asked)
                    sum += static_cast<std::uint32_t>(registry->get<Body>(node).mass);
                *total = sum;
            },
            [total] { return *total; }};
}

/// In ranges, and with no hierarchy.
Trial spawn(const Blueprint& blueprint) {
    struct Mover {};
    const auto count = std::make_shared<std::uint64_t>();
    return {[count, wanted = blueprint.size()] {
                entt::registry registry;
                std::vector<entity> nodes(wanted);
                registry.create(nodes.begin(), nodes.end());
                registry.insert<Mover>(nodes.begin(), nodes.end());
                registry.insert<Position>(nodes.begin(), nodes.end());
                registry.insert<Speed>(nodes.begin(), nodes.end());
                registry.insert<Body>(nodes.begin(), nodes.end());
                *count = registry.storage<Body>().size();
            },
            [count] { return *count; }};
}

/// A storage at a time, as only code that knows every type can; then the links are pointed at the copies.
Trial clone(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    const auto count = std::make_shared<std::uint64_t>();
    return {[world, count] {
                entt::registry registry;
                const entt::sparse_set& originals = world->links;
                std::vector<entity> copies(originals.size());
                registry.create(copies.begin(), copies.end());
                registry.insert<Links>(copies.begin(), copies.end(), world->links.rbegin());
                registry.insert<Pose>(copies.begin(), copies.end(), world->poses.rbegin());
                registry.insert<AffineMatrix>(copies.begin(), copies.end(), world->worlds.rbegin());
                registry.insert<Body>(copies.begin(), copies.end(), world->bodies.rbegin());
                for (Links& own : registry.storage<Links>()) {
                    for (entity* link : {&own.parent, &own.first, &own.last, &own.previous, &own.next}) {
                        if (*link != null) *link = copies[originals.index(*link)];
                    }
                }
                *count = registry.storage<Body>().size();
            },
            [count] { return *count; }};
}

const Enrolment enrolment{"EnTT",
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
                           {"get", get},
                           {"spawn", spawn},
                           {"clone", clone},
                           {"build-tree", build_trial<Unsorted>}}};

}  // namespace
}  // namespace bench
