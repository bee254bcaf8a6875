// bough on the workloads in which the hierarchy plays no part.
#include "contestants/bough_scene.hpp"

namespace bench {
namespace {

using bough::Node;
using bough::Visit;

// Neither is declared independent, so both run in tree order.
struct ZeroMass : bough::Visitor<ZeroMass, Body> {
    void apply(Body& body) const { body.mass = 0; }
};

struct Move : bough::EntitySystem<Move, Position, const Speed> {
    void process_entity(Position& position, const Speed& speed, Visit& at) const {
        advance(position, speed, at.dt());
    }
};

struct MoveInAnyOrder : bough::EntitySystem<MoveInAnyOrder, Position, const Speed> {
    static constexpr bool independent = true;
    void process_entity(Position& position, const Speed& speed, Visit& at) const {
        advance(position, speed, at.dt());
    }
};

struct Hull : bough::Component {
    Body body;
    void accept(bough::System& system) override { system.visit(*this); }
};

std::uint64_t digest(const Hull& hull) { return bench::digest(hull.body); }

struct ZeroHull : bough::Visitor<ZeroHull, Hull> {
    void apply(Hull& hull) const { hull.body.mass = 0; }
};

std::shared_ptr<BoughTree> bodies(const Blueprint& blueprint) {
    return std::make_shared<BoughTree>(blueprint, [](Node node, Index index) { node.add(body_of(index)); });
}

std::shared_ptr<BoughTree> movers(const Blueprint& blueprint, bool half) {
    return std::make_shared<BoughTree>(blueprint, [half](Node node, Index index) {
        node.add<Position>();
        if (!half || in_half(index)) node.add<Speed>();
    });
}

Trial visit(const Blueprint& blueprint) { return system_trial<Body>(bodies(blueprint), ZeroMass{}); }

Trial accept(const Blueprint& blueprint) {
    return system_trial<Hull>(
        std::make_shared<BoughTree>(blueprint, [](Node node, Index) { node.add<Hull>(); }), ZeroHull{});
}

template <bool Half>
Trial move(const Blueprint& blueprint) {
    return system_trial<Position>(movers(blueprint, Half), Move{});
}

Trial move_packed(const Blueprint& blueprint) {
    const auto tree = movers(blueprint, true);
    tree->scene.pack<Position, Speed>();
    return system_trial<Position>(tree, MoveInAnyOrder{});
}

Trial rare_types(const Blueprint& blueprint) {
    const auto tree = std::make_shared<BoughTree>(blueprint, [](Node node, Index index) {
        node.add<Body>();
        node.add<Position>();
        for_each_rare_type([&](auto rare, int kind) {
            if (has_rare(index, kind)) node.add(rare);
        });
    });
    const auto total = std::make_shared<std::uint64_t>();
    return {
        [tree, total] {
            for_each_rare_type([&]<class T>(T, int) {
                tree->scene.each<T>([&](T& rare) { *total += static_cast<std::uint32_t>(rare.value += 1); });
            });
        },
        [total] { return *total; }};
}

const Enrolment enrolment{"bough",
                          {{"visit", visit},
                           {"accept", accept},
                           {"move", move<false>},
                           {"move-half", move<true>},
                           {"move-half-packed", move_packed},
                           {"rare-types", rare_types}}};

}  // namespace
}  // namespace bench
