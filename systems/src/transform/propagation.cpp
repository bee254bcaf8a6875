#include "propagation.hpp"

#include <bough/components/world_transform.hpp>
#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/scene.hpp>

#include "affine_math.hpp"
#include "ancestor_memo.hpp"
#include "kernel.hpp"
#include "world_affine.hpp"

#include <array>
#include <span>

namespace bough::detail {
namespace {

/// What has put a scene's world matrices out of date since they were last propagated from its root.
class StaleMatrices {
public:
    explicit StaleMatrices(const Scene& scene) : reader_{scene} {
        reader_.watch_writes<Transform, Shear, Disabled, WorldTransform>();
        reader_.watch_edits({SceneEdit::Kind::reparented});
    }

    bool any() { return reader_.has_news(); }

    /// The tops of the stale subtrees; null if they are not known.
    const RowSet* rows(const SceneView& scene) {
        const RowSet& written = reader_.written_rows();
        if (reader_.fell_behind()) return nullptr;
        if (reader_.edits().empty()) return &written;
        written_or_moved_ = written;
        for (const SceneEdit& move : reader_.edits()) {
            if (move.node) written_or_moved_.add(scene.row(slot_of(move.node)));
        }
        return &written_or_moved_;
    }

    void clear() { reader_.mark_read(); }

private:
    ChangeReader reader_;
    RowSet written_or_moved_;
};

class Propagation {
public:
    /// `own_readers` of the WorldTransforms need not hear of its writes.
    Propagation(Node from, const SubtreeRows& rows, int own_readers)
        : scene_{from},
          rows_{rows},
          runs_{rows.runs()},
          transforms_{scene_.column<Transform>()},
          worlds_{scene_.column<WorldTransform>()},
          shears_{scene_.column<const Shear>()},
          above_{world_affine_above(from)},
          watched_{worlds_.reader_count() > own_readers} {}

    void update_all() {
        if (rows_.is_worth_dividing() && columns_match()) {
            rows_.for_each_part([this](const Runs& part) { Propagation{*this}.update_part(part); });
        } else {
            update_part(runs_);
        }
        for (const Run& run : runs_) note_updated(run.begin, run.end);
    }

    /// Updates the subtree of each marked row. Returns false, with the work unfinished, once that looks
    /// slower than updating everything.
    bool update_below(const RowSet& marks) {
        if (marks.count() > scene_.node_count() / 4) return false;

        // Some at a time, in short loops: each step asks for memory that is far apart, and none of it need
        // wait for the rest.
        std::array<StaleSubtree, 32> subtrees;
        for (Place place = rows_.first(); !rows_.is_end(place);) {
            std::size_t count = 0;
            for (; count < subtrees.size() && find_marked(marks, place); ++count) {
                subtrees[count].top = place;
                place = subtrees[count].end = rows_.after_subtree(place);
            }
            const std::span found = std::span{subtrees}.first(count);
            find_parents(found);
            for (StaleSubtree& subtree : found) fetch_components(subtree);
            for (const StaleSubtree& subtree : found) {
                if (steps_climbed_ > scene_.node_count()) return false;
                update_subtree(subtree);
            }
        }
        return true;
    }

    /// The kernel needs its components side by side, which makes each worth several of a plain loop's.
    void ask_for_tree_order() const {
        transforms_.note_use_in_order(4 * rows_updated_);
        worlds_.note_use_in_order(4 * rows_updated_);
    }

private:
    struct StaleSubtree {
        Place top;
        Place end;
        Slot parent;
        const Transform* transform;  ///< This and the next are the top's, or null.
        WorldTransform* world;
    };

    /// Moves `place` on to the next marked row. Returns false if there is none.
    bool find_marked(const RowSet& marks, Place& place) const {
        for (; !rows_.is_end(place); place = Place::start_of(runs_, place.run + 1)) {
            place.row = marks.next(place.row, runs_[place.run].end);
            if (place.row != runs_[place.run].end) return true;
        }
        return false;
    }

    std::uint32_t depth_at(Place place) const { return depths_[place.row] + runs_[place.run].depth_shift; }
    Slot parent_at(Place place) const { return scene_.parent(scene_.slot(place.row)); }

    /// Between two siblings, every node of their depth is a sibling too, which spares looking its parent up.
    void find_parents(std::span<StaleSubtree> subtrees) const {
        if (subtrees.empty()) return;
        const Place first = subtrees.front().top;
        const Place last = subtrees.back().top;
        const Slot parent = parent_at(first);
        const bool are_siblings =
            parent == parent_at(last) && scene_.is_living(first.row) && scene_.is_living(last.row);
        for (StaleSubtree& subtree : subtrees)
            subtree.parent =
                are_siblings && depth_at(subtree.top) == depth_at(first) ? parent : parent_at(subtree.top);
    }

    void fetch_components(StaleSubtree& subtree) const {
        subtree.transform = transforms_.find(subtree.top.row);
        subtree.world = worlds_.find(subtree.top.row);
        BOUGH_PREFETCH(subtree.transform);
        BOUGH_PREFETCH(subtree.world);
    }

    void update_subtree(const StaleSubtree& subtree) {
        Place place = subtree.top;
        const Place end = subtree.end;
        if (subtree.transform == nullptr && !scene_.is_living(place.row)) return;
        if (std::exchange(last_parent_, subtree.parent) != subtree.parent)
            last_above_ = &world_at_or_above(subtree.parent);
        const AffineMatrix& above = *last_above_;
        const bool is_leaf = end == Place{place.run, place.row + 1};
        if (is_leaf && subtree.transform != nullptr && subtree.world != nullptr && shears_.size() == 0) {
            subtree.world->affine() = child_world(above, *subtree.transform);
            return note_updated(place.row, end.row);
        }
        const std::uint32_t depth = depth_at(place);
        if (parents_.size() <= depth) parents_.resize(depth + 1);
        parents_[depth] = &above;
        for (; place.run <= end.run && !rows_.is_end(place); place = Place::start_of(runs_, place.run + 1)) {
            const Row stop = place.run == end.run ? end.row : runs_[place.run].end;
            update(place.row, stop, runs_[place.run].depth_shift);
            note_updated(place.row, stop);
        }
    }

    /// `runs` may start anywhere in the subtree's own.
    void update_part(const Runs& runs) {
        const std::uint32_t depth = depths_[runs.front().begin] + runs.front().depth_shift;
        std::vector<Slot> path(depth + 1, scene_.slot(runs.front().begin));
        for (std::uint32_t level = depth; level > 0; --level) path[level - 1] = scene_.parent(path[level]);

        // Another thread has the ancestors, so their matrices are worked out here as well.
        std::vector<AffineMatrix> ancestors(depth);
        parents_.assign(1, &above_);
        for (std::uint32_t level = 0; level < depth; ++level) {
            ancestors[level] = step_down(scene_, *parents_.back(), path[level]);
            parents_.push_back(&ancestors[level]);
        }
        for (const Run& run : runs) update(run.begin, run.end, run.depth_shift);
    }

    /// Whether no WorldTransform has to be added or removed, which only one thread could do.
    bool columns_match() const {
        for (Row block = 0; block < std::max(transforms_.block_count(), worlds_.block_count()); ++block) {
            const Mask shown = transforms_.shown(block);
            if (shown != worlds_.contained(block) || shown != transforms_.contained(block)) return false;
        }
        return true;
    }

    const AffineMatrix& world_at_or_above(Slot slot) {
        for (; slot != no_slot && !transforms_.contains(scene_.row(slot)); ++steps_climbed_)
            slot = scene_.parent(slot);
        return slot == no_slot ? above_ : worlds_.at(scene_.row(slot)).affine();
    }

    void update(Row begin, Row end, std::uint32_t depth_shift) {
        for (Row row = begin; row < end; row = end_in_block(row, end)) {
            const Row stop = end_in_block(row, end);
            const std::size_t deepest = std::size_t{depths_[row] + depth_shift} + (stop - row);
            if (parents_.size() <= deepest) parents_.resize(2 * deepest);
            for (Row first = row; first < stop;) {
                const Row count = stretch_length(first, stop);
                if (count == 0) {
                    const Row dead = std::countr_one(rows_.dead(block_of(first)) >> bit_of(first));
                    if (dead == 0) update_one(first, depth_shift);
                    first += std::max<Row>(dead, 1);
                    continue;
                }
                multiply_down({&transforms_.at(first).translation.x, sizeof(Transform),
                               &worlds_.at(first).affine(), depths_ + first, depth_shift, count},
                              parents_.data());
                first += count;
            }
        }
    }

    /// How many rows of one block, from `first` on, the kernel can take: those that have both components,
    /// side by side, and no Shear.
    Row stretch_length(Row first, Row stop) const {
        const Row block = block_of(first);
        const Mask fit = (transforms_.shown(block) & worlds_.contained(block) & ~shears_.contained(block)) >>
                         bit_of(first);
        const Row count = std::min(static_cast<Row>(std::countr_one(fit)), stop - first);
        return worlds_.side_by_side(first, transforms_.side_by_side(first, count));
    }

    void update_one(Row row, std::uint32_t depth_shift) {
        const std::uint32_t depth = depths_[row] + depth_shift;
        parents_[depth + 1] = parents_[depth];
        if (!transforms_.shows(row)) {
            if (worlds_.contains(row) && !transforms_.contains(row))
                scene_.node(scene_.slot(row)).remove<WorldTransform>();
            return;
        }
        if (!worlds_.contains(row)) scene_.node(scene_.slot(row)).add<WorldTransform>();
        AffineMatrix& world = worlds_.at(row).affine();
        world = child_world(*parents_[depth], transforms_.at(row), shears_.find(row));
        parents_[depth + 1] = &world;
    }

    void note_updated(Row begin, Row end) {
        rows_updated_ += end - begin;
        for (Row row = begin; watched_ && row < end; row = end_in_block(row, end))
            worlds_.mark_written(block_of(row), mask_between(row, end_in_block(row, end)));
    }

    SceneView scene_;
    const SubtreeRows& rows_;
    const Runs& runs_;
    const std::uint32_t* depths_ = rows_.depths();
    ColumnView<Transform> transforms_;
    ColumnView<WorldTransform> worlds_;
    ColumnView<const Shear> shears_;
    AffineMatrix above_;
    bool watched_;
    std::vector<const AffineMatrix*> parents_;  ///< By depth, as `multiply_down` wants them.
    Slot last_parent_ = no_slot;                ///< Of a stale subtree. The next is often its sibling.
    const AffineMatrix* last_above_ = &above_;
    std::size_t steps_climbed_ = 0;
    std::size_t rows_updated_ = 0;
};

}  // namespace

void propagate(Node from, const Options& options) {
    const SceneView scene{from};
    // The feed tells of the whole scene, and an outer traversal may not have reported all its writes yet.
    const Scene& owner = from.scene();
    StaleMatrices* stale =
        slot_of(from) == root_slot && !owner.frozen() ? &owner.state<StaleMatrices>() : nullptr;
    if (stale != nullptr && !stale->any()) return;
    if (scene.column<const Transform>().size() + scene.column<const WorldTransform>().size() == 0) return;

    const auto update = [&](const SubtreeRows& rows) {
        scene.column<Transform>();  // The columns are made first, so that the reader finds them.
        scene.column<WorldTransform>();
        const RowSet* tops = stale != nullptr ? stale->rows(scene) : nullptr;
        Propagation propagation{from, rows, stale != nullptr ? 1 : 0};
        if (tops == nullptr || !propagation.update_below(*tops)) propagation.update_all();
        propagation.ask_for_tree_order();
        if (stale != nullptr) stale->clear();
    };
    // A thread's part has to start at a living node.
    with_subtree_rows(from, options, update, options.threads == 1 ? DeadRows::may_stay : DeadRows::left_out);
}

}  // namespace bough::detail
