// OpenSceneGraph at its leanest: the data lies in the nodes themselves, and NodeVisitors do the work.
#include "affine_math.hpp"
#include "harness/tree_trials.hpp"

#include <osg/Group>
#include <osg/NodeVisitor>

namespace bench {
namespace {

struct Item : osg::Group {
    Pose pose{};
    AffineMatrix world;
    Body body;
    Position position;
    Speed speed;
    bool moves = true;
    bool dirty = false;
    bool dirty_below = false;  ///< Set upwards, as OSG's own dirtyBound does.
};

/// Calls `use(item, descend)` for each node.
template <class Use>
void visit_items(Item& top, Use use) {
    struct Visitor : osg::NodeVisitor {
        Use& use;
        explicit Visitor(Use& function) : NodeVisitor{TRAVERSE_ALL_CHILDREN}, use{function} {}

        using NodeVisitor::apply;
        void apply(osg::Group& group) override {
            use(static_cast<Item&>(group), [&] { traverse(group); });
        }
    } visitor{use};
    top.accept(visitor);
}

struct World {
    osg::ref_ptr<Item> top;
    std::vector<Item*> nodes;

    explicit World(const Blueprint& blueprint) : nodes(blueprint.size()) {
        for (Index node = 0; node < blueprint.size(); ++node) spawn(node, blueprint.parents[node]);
    }

    void spawn(Index node, Index parent) {
        const osg::ref_ptr<Item> item = nodes[node] = new Item;
        item->pose = Pose{pose_of(node)};
        if (parent == no_node) top = item;
        if (parent != no_node) nodes[parent]->addChild(item);
    }

    void propagate(bool all) const {
        const AffineMatrix identity;
        const AffineMatrix* above = &identity;
        visit_items(*top, [&](Item& item, auto descend) {
            const bool redo = std::exchange(item.dirty, false) || all;
            if (!std::exchange(item.dirty_below, false) && !redo) return;
            if (redo) item.world = bough::detail::child_world(*above, item.pose);
            const auto outer = std::pair{std::exchange(above, &item.world), std::exchange(all, redo)};
            descend();
            std::tie(above, all) = outer;
        });
    }

    void propagate_all() const { propagate(true); }

    void nudge_and_propagate(const std::vector<Index>& restless) const {
        for (const Index node : restless) {
            nodes[node]->pose.translation.x += 1;
            nodes[node]->dirty = true;
            for (Item* item = nodes[node];
                 item != top && !(item = static_cast<Item*>(item->getParent(0)))->dirty_below;)
                item->dirty_below = true;
        }
        propagate(false);
    }

    template <class Use>
    void each(Use use) const {
        visit_items(*top, [&](Item& item, auto descend) {
            use(item);
            descend();
        });
    }

    template <class T>
    std::uint64_t sum(T Item::* member) const {
        std::uint64_t total = 0;
        each([&](Item& item) { total += digest(item.*member); });
        return total;
    }

    void zero_masses() const {
        each([](Item& item) { item.body.mass = 0; });
    }

    void destroy(Index node) { nodes[node]->getParent(0)->removeChild(nodes[node]); }

    void move(Index node, Index parent) {
        const osg::ref_ptr<Item> held = nodes[node];
        destroy(node);
        nodes[parent]->addChild(held);
    }

    std::size_t size() const { return nodes.size(); }
    std::uint64_t result() const { return sum(&Item::world) + sum(&Item::body); }
};

Trial visit(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    return {[world] { world->zero_masses(); }, [world] { return world->sum(&Item::body); }};
}

template <bool Half>
Trial move(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    for (Index node = 0; node < blueprint.size(); ++node) world->nodes[node]->moves = !Half || in_half(node);
    return {[world] {
                world->each([](Item& item) {
                    if (item.moves) advance(item.position, item.speed, dt);
                });
            },
            [world] { return world->sum(&Item::position); }};
}

template <bool Small>
Trial walk(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    for (Index node = 0; node < blueprint.size(); ++node) world->nodes[node]->body = body_of(node);
    const auto hash = std::make_shared<WalkHash>();
    return {[world, hash, top = world->nodes[Small ? small_subtree(blueprint) : 0]] {
                visit_items(*top, [&](Item& item, auto descend) {
                    hash->enter();
                    hash->visit(item.body);
                    descend();
                    hash->leave();
                });
            },
            [hash] { return hash->value; }};
}

const Enrolment enrolment{"OSG",
                          {{"visit", visit},
                           {"gravity", visit},
                           {"move", move<false>},
                           {"move-half", move<true>},
                           {"propagate", propagate_trial<World>},
                           {"propagate-1%", partial_trial<World, true>},
                           {"walk", walk<false>},
                           {"walk-1%", walk<true>},
                           {"churn", churn_trial<World>},
                           {"build-tree", build_trial<World>}}};

}  // namespace
}  // namespace bench
