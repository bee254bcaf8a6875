// The Editor's traversals, whose handlers go on editing.
#include "editor.hpp"
#include "failing_allocator.hpp"

#include <algorithm>

namespace model {
namespace {

using namespace bough;
using OnCount = std::function<void(Node, int)>;

/// One for each of the loops that a traversal can choose.
enum class Loop : std::uint8_t { one_type, two_types, hooks, join, each };

struct OneType : Visitor<OneType, const Count> {
    OnCount on_count;
    void apply(const Count& count, Visit& at) const { on_count(at.node(), count.value); }
};

struct TwoTypes : Visitor<TwoTypes, const Count, Transform> {
    OnCount on_count;
    void apply(const Count& count, Visit& at) const { on_count(at.node(), count.value); }
    void apply(Transform& /*transform*/) const {}
};

struct Hooked : Visitor<Hooked, const Count> {
    OnCount on_count;
    std::function<bool(Node)> prunes;
    void enter(Visit& at) const {
        if (prunes(at.node())) at.prune();
    }
    void apply(const Count& count, Visit& at) const { on_count(at.node(), count.value); }
};

struct Join : EntitySystem<Join, const Count, const Label> {
    OnCount on_count;
    void process_entity(const Count& count, const Label& /*label*/, Visit& at) const {
        on_count(at.node(), count.value);
    }
};

bool is_pruned(Key key) { return key % 5 == 4; }

std::vector<Key> expected_visits(const NaiveScene& scene, Key from, Order order, Loop loop) {
    std::vector<Key> keys =
        scene.visits(from, order, [&](Key key) { return loop == Loop::hooks && is_pruned(key); });
    std::erase_if(keys, [&](Key key) {
        return !scene.twins.at(key).count || (loop >= Loop::join && !scene.twins.at(key).label);
    });
    return keys;
}

/// With `failure`, that allocation fails, unless a handler is called first.
void run_loop(Loop loop, const Pair& pair, Node from, const Options& options, const OnCount& on_count,
              std::size_t failure) {
    const auto run = [&](auto system) {
        system.on_count = on_count;
        if constexpr (requires { system.prunes; })
            system.prunes = [&](Node node) { return node == pair.padding || is_pruned(pair.key_of(node)); };
        fail_allocation(failure);
        traverse(from, system, options);
    };
    switch (loop) {
        case Loop::one_type: return run(OneType{});
        case Loop::two_types: return run(TwoTypes{});
        case Loop::hooks: return run(Hooked{});
        case Loop::join: return run(Join{});
        case Loop::each:
            fail_allocation(failure);
            pair.scene.each<const Count, const Label>(
                [&](Node node, const Count& count, const Label& /*label*/) { on_count(node, count.value); });
    }
}

}  // namespace

void Editor::traverse() {
    if (!frozen_ && one_in(3)) {
        TransformSystem system;
        const Options options{.per_object = one_in(4)};
        if (attempt("TransformSystem", [&] { bough::traverse(pair_.scene.root(), system, options); }))
            pair_.compare_world_transforms();
        return;
    }
    const auto loop = static_cast<Loop>(random_() % 5);
    const auto order = static_cast<Order>(one_in(2) ? 0 : random_() % 3);
    const Key from = loop == Loop::each || one_in(2) ? 0 : any();
    const NaiveScene& seen = frozen_ ? *frozen_ : pair_.naive;
    if (nesting_ == 3 || (seen.has(from) && !seen.is_active(from))) return;

    const bool is_outermost = !frozen_;
    if (is_outermost) frozen_ = pair_.naive;
    std::vector<Key> expected = expected_visits(*frozen_, from, order, loop);
    const std::size_t visits_for_each_edit = 1 + expected.size() / 12;
    const auto on_count = [&](Node node, int value) {
        fail_allocation(0);
        const auto place =
            loop == Loop::each ? std::ranges::find(expected, pair_.key_of(node)) : expected.begin();
        require(place != expected.end() && pair_.nodes.at(*place) == node, "the order of a traversal");
        require(pair_.naive.twins.at(*place).count == value, "the value that a handler gets");
        expected.erase(place);
        if (one_in(60)) throw Sabotage{};
        if (one_in(visits_for_each_edit)) step();
    };

    ++nesting_;
    last_ = "a traversal";
    try {
        run_loop(loop, pair_, pair_.nodes.at(from), {.order = order, .per_object = one_in(4)}, on_count,
                 one_in(8) ? 1 + random_() % 12 : 0);
        fail_allocation(0);
        require(expected.empty(), "the length of a traversal");
    } catch (const std::bad_alloc&) {
        ++failures_;
    } catch (const Sabotage&) {
        ++failures_;
    }
    --nesting_;
    if (!is_outermost) return;
    frozen_.reset();
    pair_.naive = after(pair_.naive, std::exchange(pair_.waiting, {}));
}

}  // namespace model
