#pragma once

#include "harness/blueprint.hpp"

namespace bench {

/// An endless series of edits, the same for every contestant, that keeps the tree's size and its shape
/// as a random tree: a quarter destroy a leaf, a quarter spawn one, and half move a subtree.
class Churn {
public:
    static constexpr int edits_per_frame = 400;

    explicit Churn(const Blueprint& blueprint)
        : parents_{blueprint.parents}, child_counts_(blueprint.size()) {
        for (Index node = 1; node < blueprint.size(); ++node) ++child_counts_[parents_[node]];
    }

    /// Calls `world.destroy(node)`, `world.spawn(node, parent)` and `world.move(node, parent)`.
    template <class World>
    void edit(World& world, int count) {
        for (int i = 0; i < count; ++i) {
            switch (edits_++ % 4) {
                case 0:
                    for (gone_ = pick(); child_counts_[gone_] > 0;) gone_ = pick();
                    --child_counts_[parents_[gone_]];
                    world.destroy(gone_);
                    break;
                case 1: world.spawn(gone_, attach(gone_)); break;
                default:
                    const Index node = pick();
                    --child_counts_[parents_[node]];
                    world.move(node, attach(node));
            }
        }
    }

private:
    Index below(Index limit) { return scramble((1ULL << 43) + draws_++) % limit; }
    Index pick() { return 1 + below(static_cast<Index>(parents_.size()) - 1); }

    /// An earlier node is never a descendant.
    Index attach(Index node) {
        ++child_counts_[parents_[node] = below(node)];
        return parents_[node];
    }

    std::vector<Index> parents_;
    std::vector<Index> child_counts_;
    std::uint64_t draws_ = 0;
    std::uint64_t edits_ = 0;
    Index gone_ = 0;
};

}  // namespace bench
