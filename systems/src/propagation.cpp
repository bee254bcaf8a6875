#include "propagation.hpp"

#include <bough/components/world_transform.hpp>
#include <bough/scenegraph/scene.hpp>

#include <bough/scenegraph/disabled.hpp>

#include "affine_math.hpp"
#include "ancestor_memo.hpp"
#include "kernel.hpp"
#include "world_affine.hpp"

namespace bough::detail {
namespace {

/// The five things that can put a world matrix out of date.
class Changes {
public:
    explicit Changes(Storage& storage) : storage_{storage} {}

    bool any() const {
        return std::ranges::any_of(sets(),
                                   [](const RowSet* set) { return set != nullptr && !set->untouched(); });
    }

    RowSet collect() const {
        RowSet rows;
        for (const RowSet* set : sets()) {
            if (set == nullptr || set->untouched()) continue;
            for (Row index = set->block_count(); index-- > 0;) rows.add(index, set->block(index));
        }
        return rows;
    }

    void clear() const {
        for (RowSet* set : sets()) {
            if (set != nullptr) set->clear();
        }
    }

private:
    static RowSet* unpropagated(SceneColumn* column) {
        if (column == nullptr) return nullptr;
        if (!column->unpropagated) column->unpropagated = column->add_reader();
        column->report_changes();
        return column->unpropagated.get();
    }

    std::array<RowSet*, 5> sets() const {
        return {&storage_.layout.moved(), unpropagated(storage_.find_column(type_of<Transform>())),
                unpropagated(storage_.find_column(type_of<Shear>())),
                unpropagated(storage_.find_column(type_of<Disabled>())),
                unpropagated(storage_.find_column(type_of<WorldTransform>()))};
    }

    Storage& storage_;
};

class Propagation {
public:
    explicit Propagation(const Traversal& traversal)
        : storage_{traversal.storage},
          runs_{traversal.runs},
          transforms_{storage_.column(type_of<Transform>())},
          worlds_{storage_.column(type_of<WorldTransform>())},
          shears_{TypedColumn<const Shear>::in(storage_)},
          above_{world_affine_above(NodeAccess::make(storage_, traversal.top))} {}

    void update_all(const Traversal& traversal) {
        const std::size_t count = part_count(traversal);
        if (count == 1 || watched_ || !columns_match()) return update_part(runs_);
        const std::vector<Runs> parts = split_in_order(runs_, count);
        run_in_parallel(traversal.options.threads, parts.size(),
                        [&](std::size_t part) { Propagation{*this}.update_part(parts[part]); });
    }

    /// `runs` may start anywhere in the traversal's own.
    void update_part(const Runs& runs) {
        const Tree& tree = storage_.tree;
        const std::uint32_t depth = storage_.layout.depth(runs.front().begin) + runs.front().depth_shift;
        std::vector<Slot> path(depth + 1, storage_.layout.slot(runs.front().begin));
        for (std::uint32_t level = depth; level > 0; --level) path[level - 1] = tree.parent(path[level]);

        // Another thread has the ancestors, so their matrices are worked out here as well.
        std::vector<Affine> ancestors(depth);
        parents_.assign(1, &above_);
        for (std::uint32_t level = 0; level < depth; ++level) {
            ancestors[level] = step_down(storage_, *parents_.back(), path[level]);
            parents_.push_back(&ancestors[level]);
        }
        for (const Run& run : runs) update(run.begin, run.end, run.depth_shift);
    }

    /// Whether no WorldTransform has to be added or removed, which only one thread could do.
    bool columns_match() const {
        for (Row index = 0; index < std::max(transforms_.block_count(), worlds_.block_count()); ++index) {
            if (transforms_.block(index).visible() != worlds_.block(index).present ||
                transforms_.block(index).hidden != 0)
                return false;
        }
        return true;
    }

    /// Updates the subtree of each marked row. Returns false, with the work unfinished, once that looks
    /// slower than updating everything.
    bool update_below(const RowSet& marks) {
        if (marks.count() > storage_.tree.size() / 4) return false;

        for (Place place = Place::start_of(runs_, 0); place.run < runs_.size();) {
            place.row = marks.next(place.row, runs_[place.run].end);
            if (place.row == runs_[place.run].end) {
                place = Place::start_of(runs_, place.run + 1);
                continue;
            }
            if (steps_climbed_ > storage_.tree.size()) return false;
            start_subtree(place.row, storage_.layout.depth(place.row) + runs_[place.run].depth_shift);
            const Place end = storage_.layout.after_subtree(runs_, place);
            for (; place.run < end.run; place = Place::start_of(runs_, place.run + 1))
                update(place.row, runs_[place.run].end, runs_[place.run].depth_shift);
            if (end.run < runs_.size()) update(place.row, end.row, runs_[end.run].depth_shift);
            place = end;
        }
        return true;
    }

private:
    WorldTransform* world_at(Row row) const {
        return reinterpret_cast<WorldTransform*>(worlds_.at(row, sizeof(WorldTransform)));
    }
    const Transform* transform_at(Row row) const {
        return reinterpret_cast<const Transform*>(transforms_.at(row, sizeof(Transform)));
    }

    void start_subtree(Row row, std::uint32_t depth) {
        const Tree& tree = storage_.tree;
        Slot slot = tree.parent(storage_.layout.slot(row));
        for (; slot != no_slot && !transforms_.contains(tree.row(slot)); ++steps_climbed_)
            slot = tree.parent(slot);
        if (parents_.size() <= depth) parents_.resize(depth + 1);
        parents_[depth] = slot == no_slot ? &above_ : &WorldAccess::affine(*world_at(tree.row(slot)));
    }

    void update(Row begin, Row end, std::uint32_t depth_shift) {
        for (Row row = begin; row < end; row = end_in_block(row, end)) {
            const Row stop = end_in_block(row, end);
            const std::size_t deepest = std::size_t{storage_.layout.depth(row) + depth_shift} + (stop - row);
            if (parents_.size() <= deepest) parents_.resize(2 * deepest);
            for (Row first = row; first < stop;) {
                const Row count = stretch_length(first, stop);
                if (count == 0) {
                    update_one(first++, depth_shift);
                    continue;
                }
                multiply_down({&transform_at(first)->translation.x, sizeof(Transform),
                               &WorldAccess::affine(*world_at(first)), storage_.layout.depths() + first,
                               depth_shift, count},
                              parents_.data());
                first += count;
            }
            if (!watched_) continue;
            for (const Row bit : Bits{worlds_.block(block_of(row)).present & mask_between(row, stop)})
                worlds_.mark_changed(row - bit_of(row) + bit);
        }
    }

    /// How many rows of one block, from `first` on, the kernel can take: those that have both components,
    /// side by side, and no Shear.
    Row stretch_length(Row first, Row stop) const {
        const Block& transforms = transforms_.block(block_of(first));
        const Block& worlds = worlds_.block(block_of(first));
        const Mask sheared = shears_.column == nullptr ? 0 : shears_.column->block(block_of(first)).present;
        const Mask fit = (transforms.visible() & worlds.present & ~sheared) >> bit_of(first);
        const Row count = std::min(static_cast<Row>(std::countr_one(fit)), stop - first);
        return worlds.side_by_side(bit_of(first),
                                   transforms.side_by_side(bit_of(first), count, sizeof(Transform)),
                                   sizeof(WorldTransform));
    }

    void update_one(Row row, std::uint32_t depth_shift) {
        const std::uint32_t depth = storage_.layout.depth(row) + depth_shift;
        parents_[depth + 1] = parents_[depth];
        if (!transforms_.shows(row)) {
            if (worlds_.contains(row) && !transforms_.contains(row))
                NodeAccess::at_row(storage_, row).remove<WorldTransform>();
            return;
        }
        if (!worlds_.contains(row)) NodeAccess::at_row(storage_, row).add<WorldTransform>();
        Affine& world = WorldAccess::affine(*world_at(row));
        world = child_world(*parents_[depth], *transform_at(row), shears_.find(row));
        parents_[depth + 1] = &world;
    }

    Storage& storage_;
    const Runs& runs_;
    const Column& transforms_;
    SceneColumn& worlds_;
    bool watched_ = worlds_.reader_count() > (worlds_.unpropagated ? 1 : 0);  ///< By a `Changed` filter.
    TypedColumn<const Shear> shears_;
    Affine above_;
    std::vector<const Affine*> parents_;  ///< By depth, as `multiply_down` wants them.
    std::size_t steps_climbed_ = 0;
};

}  // namespace

void propagate(Node from, const Options& options) {
    Storage& storage = NodeAccess::storage(from);
    // The marks are the whole scene's, and an outer traversal may not have set all of its own yet.
    const bool use_marks = !from.parent() && !storage.frozen();
    if (use_marks && !Changes{storage}.any()) return;
    if (storage.find_column(type_of<Transform>()) == nullptr &&
        storage.find_column(type_of<WorldTransform>()) == nullptr)
        return;

    run_traversal(from, options, false, [&](Traversal& traversal) {
        Propagation propagation{traversal};
        if (!use_marks || !propagation.update_below(Changes{storage}.collect()))
            propagation.update_all(traversal);
        if (use_marks) Changes{storage}.clear();
    });
}

}  // namespace bough::detail
