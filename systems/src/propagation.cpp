#include "propagation.hpp"

#include <bough/components/world_transform.hpp>
#include <bough/scenegraph/scene.hpp>

#include "affine_math.hpp"
#include "ancestor_memo.hpp"
#include "kernel.hpp"
#include "world_affine.hpp"

namespace bough::detail {
namespace {

/// The four things that can put a world matrix out of date.
class Changes {
public:
    explicit Changes(Storage& storage)
        : layout_{storage.layout},
          columns_{storage.find_column(type_of<Transform>()), storage.find_column(type_of<Shear>()),
                   storage.find_column(type_of<WorldTransform>())} {}

    bool any() const {
        return layout_.any_moved() || std::ranges::any_of(columns_, [](const Column* column) {
                   return column && column->any_changed();
               });
    }

    /// One bit for each row.
    std::vector<Mask> collect() const {
        std::vector<Mask> rows(block_of(layout_.row_count() - 1) + 1);
        for (Row index = 0; index < rows.size(); ++index) rows[index] = layout_.moved(index);
        for (const Column* column : columns_) {
            if (column == nullptr || !column->any_changed()) continue;
            for (Row index = 0; index < rows.size(); ++index) rows[index] |= column->block(index).changed;
        }
        return rows;
    }

    void clear() const {
        layout_.clear_moved();
        for (Column* column : columns_) {
            if (column != nullptr) column->clear_changes();
        }
    }

private:
    Layout& layout_;
    std::array<Column*, 3> columns_;
};

/// The first marked row of [row, end), else `end`.
Row next_marked(const std::vector<Mask>& marks, Row row, Row end) {
    for (; row < end; row = end_in_block(row, end)) {
        const Mask found = marks[block_of(row)] & mask_between(row, end_in_block(row, end));
        if (found != 0) return row - bit_of(row) + lowest_bit(found);
    }
    return end;
}

class Propagation {
public:
    explicit Propagation(const Traversal& traversal)
        : storage_{traversal.storage},
          runs_{traversal.runs},
          transforms_{storage_.column(type_of<Transform>())},
          worlds_{storage_.column(type_of<WorldTransform>())},
          shears_{TypedColumn<const Shear>::in(storage_)},
          above_{world_affine_above(NodeAccess::make(storage_, traversal.top))} {}

    /// `runs` may start anywhere in the traversal's own.
    void update_all(const Runs& runs) {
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
    bool update_below(const std::vector<Mask>& marks) {
        std::size_t marked = 0;
        for (const Mask mask : marks) marked += count_bits(mask);
        if (marked > storage_.tree.size() / 4) return false;

        Row left_in_subtree = 0;
        for (const Run& run : runs_) {
            for (Row row = run.begin; row < run.end;) {
                if (left_in_subtree == 0) {
                    row = next_marked(marks, row, run.end);
                    if (row == run.end) break;
                    if (steps_climbed_ > storage_.tree.size()) return false;
                    start_subtree(row, storage_.layout.depth(row) + run.depth_shift);
                    left_in_subtree = storage_.layout.subtree_size(row);
                }
                const Row count = std::min(left_in_subtree, run.end - row);
                update(row, row + count, run.depth_shift);
                row += count;
                left_in_subtree -= count;
            }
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
    const Column& worlds_;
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
        if (use_marks && propagation.update_below(Changes{storage}.collect())) return;
        const std::size_t count = part_count(traversal);
        if (count == 1 || !propagation.columns_match()) return propagation.update_all(traversal.runs);
        const std::vector<Runs> parts = split_in_order(traversal.runs, count);
        run_in_parallel(options.threads, parts.size(),
                        [&](std::size_t part) { Propagation{propagation}.update_all(parts[part]); });
    });
    if (use_marks) Changes{storage}.clear();
}

}  // namespace bough::detail
