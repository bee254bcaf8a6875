#include "propagation.hpp"

#include <bough/scenegraph/scene.hpp>

#include "affine_math.hpp"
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

    void update_all() {
        parents_.assign(1, &above_);
        for (const Run& run : runs_) update(run.begin, run.end, run.depth_shift);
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
    WorldTransform* world_at(Row row) const { return reinterpret_cast<WorldTransform*>(worlds_.at(row)); }
    const Transform* transform_at(Row row) const {
        return reinterpret_cast<const Transform*>(transforms_.at(row));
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
            if (is_stretch(block_of(row), mask_between(row, stop))) {
                multiply_down({transform_at(row), world_at(row), storage_.layout.depths() + row, depth_shift,
                               stop - row},
                              parents_.data());
            } else {
                for (Row single = row; single < stop; ++single) update_one(single, depth_shift);
            }
        }
    }

    bool is_stretch(Row index, Mask rows) const {
        const Block& transforms = transforms_.block(index);
        const Block& worlds = worlds_.block(index);
        const Mask sheared = shears_.column == nullptr ? 0 : shears_.column->block(index).present;
        return (transforms.visible() & worlds.present & ~sheared & rows) == rows && !transforms.table &&
               !worlds.table;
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
        if (!use_marks || !propagation.update_below(Changes{storage}.collect())) propagation.update_all();
    });
    if (use_marks) Changes{storage}.clear();
}

}  // namespace bough::detail
