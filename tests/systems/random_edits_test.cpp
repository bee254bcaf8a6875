// Seeded random edits, on scenes large enough that rows are rearranged and columns tidied along the way.
#include "support/modelled_scene.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <tuple>
#include <vector>

namespace {

using namespace bough;
using namespace support;

using Call =
    std::tuple<char, Node, std::size_t, int>;  // Which handler, at what node and depth, with what value.
using Calls = std::vector<Call>;

/// Records calls, and prunes or stops at some of them.
struct Recorder {
    Calls calls;
    std::size_t prune_every = 0;
    std::size_t stop_at = 0;
    std::function<void()> after_call;

    void record(char handler, Visit& at, int value = 0) {
        calls.emplace_back(handler, at.node(), at.depth(), value);
        if (prune_every != 0 && calls.size() % prune_every == 0) at.prune();
        if (calls.size() == stop_at) at.stop();
        if (after_call) after_call();
    }
};

// One system for each of the loops that a traversal can choose.
struct OneType : Visitor<OneType, const Count>, Recorder {
    void apply(const Count& count, Visit& at) { record('c', at, count.value); }
};

struct TwoTypes : Visitor<TwoTypes, const Count, const Weight>, Recorder {
    void apply(const Count& count, Visit& at) { record('c', at, count.value); }
    void apply(const Weight& weight, Visit& at) { record('w', at, weight.grams); }
};

struct WithHooks : Visitor<WithHooks, const Count>, Recorder {
    void enter(Visit& at) { record('(', at); }
    void apply(const Count& count, Visit& at) { record('c', at, count.value); }
    void leave(Visit& at) { record(')', at); }
};

struct Join : EntitySystem<Join, const Count, const Weight>, Recorder {
    void process_entity(const Count& count, const Weight& weight, Visit& at) {
        record('j', at, count.value - weight.grams);
    }
};

class RandomEdits : public testing::TestWithParam<unsigned> {
protected:
    static constexpr int rounds = 40;

    /// The calls that the model expects TwoTypes to get, or OneType if not `with_weights`.
    Calls expected_calls(bool with_weights) const {
        Calls calls;
        for (const auto& place : model.pre_order()) {
            const auto& twin = model.twins()[place.index];
            if (twin.count) calls.emplace_back('c', twin.node, place.depth, *twin.count);
            if (twin.grams && with_weights) calls.emplace_back('w', twin.node, place.depth, *twin.grams);
        }
        return calls;
    }

    /// Usually a few edits, which leave the rows in runs; sometimes enough to have them rearranged.
    std::size_t batch_size() { return 1 + model.below(model.below(5) == 0 ? 400 : 8); }

    void edit_outside_a_traversal() {
        for (std::size_t left = batch_size(); left > 0; --left) {
            model.edit();
            model.settle();
        }
    }

    template <class S>
    void edit_inside_a_traversal(bool with_weights) {
        const Calls expected = expected_calls(with_weights);
        std::size_t left = batch_size();
        S system;
        system.after_call = [&] {
            if (left == 0 || model.below(2) == 0) return;
            --left;
            model.edit();
        };

        traverse(root, system);
        model.settle();

        // A value that an earlier handler replaced is seen at once; only the structure is held.
        const auto same_place = [](const Call& a, const Call& b) {
            return std::get<1>(a) == std::get<1>(b) && std::get<2>(a) == std::get<2>(b);
        };
        EXPECT_TRUE(std::ranges::equal(system.calls, expected, same_place));
    }

    void expect_model_structure() {
        TwoTypes system;
        traverse(root, system);
        EXPECT_TRUE(system.calls == expected_calls(true));
        EXPECT_EQ(model.scene().size() + 1, model.pre_order().size());
        for (const auto& twin : model.twins()) ASSERT_EQ(twin.node.alive(), twin.alive);
    }

    void expect_model_matrices() {
        traverse(root, TransformSystem{});
        EXPECT_TRUE(is_propagated(model.scene()));
        for (const auto& place : model.pre_order()) {
            ASSERT_TRUE(is_near(world_matrix(model.twins()[place.index].node), place.world, 1e-3F));
        }
    }

    template <class S>
    void expect_same_calls_on_both_paths() {
        const Node from = model.below(2) == 0 ? root : model.twins()[model.any()].node;
        const auto order = static_cast<Order>(model.below(2) == 0 ? 0 : model.below(3));
        S by_column;
        by_column.prune_every = model.below(30);
        by_column.stop_at = model.below(2 * model.scene().size());
        S by_object = by_column;

        traverse(from, by_column, {.order = order});
        traverse(from, by_object, {.order = order, .per_object = true});

        EXPECT_TRUE(by_column.calls == by_object.calls) << by_column.name() << " from " << to_string(from);
    }

    ModelledScene model{GetParam(), GetParam()};
    Node root = model.scene().root();
};
INSTANTIATE_TEST_SUITE_P(SeedAndSize, RandomEdits, testing::Values(300U, 700U, 1500U, 3000U));

TEST_P(RandomEdits, LeaveTheSceneLikeANaiveModel) {
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
        SCOPED_TRACE(round);

        switch (model.below(4)) {
            case 0: edit_inside_a_traversal<OneType>(false); break;
            case 1: edit_inside_a_traversal<TwoTypes>(true); break;
            default: edit_outside_a_traversal();
        }

        // Sometimes skipped, so that changes pile up and must outlast a rearrangement.
        if (model.below(3) != 0) expect_model_structure();
        if (model.below(3) != 0) expect_model_matrices();
    }
}

TEST_P(RandomEdits, LeaveBothPathsMakingTheSameCalls) {
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
        SCOPED_TRACE(round);

        edit_outside_a_traversal();

        expect_same_calls_on_both_paths<OneType>();
        expect_same_calls_on_both_paths<TwoTypes>();
        expect_same_calls_on_both_paths<WithHooks>();
        expect_same_calls_on_both_paths<Join>();
    }
}

}  // namespace
