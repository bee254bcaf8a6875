#include "ancestor_memo.hpp"

#include <bough/scenegraph/detail/node_access.hpp>
#include <bough/scenegraph/detail/typed_column.hpp>

#include "affine_math.hpp"

#include <cstring>
#include <ranges>
#include <unordered_map>

namespace bough::detail {
namespace {

class Memo {
public:
    Affine world(const Storage& storage, Slot slot) {
        forget_what_changed(storage);

        std::vector<Slot> unknown;
        auto known = depths_.end();
        for (; slot != no_slot; slot = storage.tree.parent(slot)) {
            known = depths_.find(NodeAccess::make(storage, slot));
            if (known != depths_.end()) break;
            unknown.push_back(slot);
        }
        if (unknown.empty()) return path_[known->second].world;

        cut_to(known == depths_.end() ? 0 : known->second + 1);
        for (const Slot below : unknown | std::views::reverse) {
            path_.push_back(
                {step_down(storage, above(path_.size()), below), NodeAccess::make(storage, below)});
            depths_.emplace(path_.back().node, path_.size() - 1);
        }
        return path_.back().world;
    }

private:
    struct Step {
        Affine world;
        Node node;
    };

    Affine above(std::size_t depth) const { return depth == 0 ? Affine{} : path_[depth - 1].world; }

    void cut_to(std::size_t depth) {
        for (; path_.size() > depth; path_.pop_back()) depths_.erase(path_.back().node);
    }

    void forget_what_changed(const Storage& storage) {
        const Node root = NodeAccess::make(storage, root_slot);
        if (root != root_ || storage.parent_changes != parent_changes_) cut_to(0);
        root_ = root;
        parent_changes_ = storage.parent_changes;
        check(storage, storage.find_column(type_of<Transform>()), transforms_);
        check(storage, storage.find_column(type_of<Shear>()), shears_);
    }

    /// The latest row to be touched is looked at every time: its reference may still be in use.
    void check(const Storage& storage, const Column* column, Column::Touches& seen) {
        const Column::Touches now = column != nullptr ? column->touches() : Column::Touches{};
        if (now.count - seen.count > 1 || now.loans > 0) cut_to(0);
        for (const Row row : {seen.latest, now.latest}) {
            if (row >= storage.layout.row_count() || path_.empty()) continue;
            const auto found = depths_.find(NodeAccess::at_row(storage, row));
            if (found == depths_.end()) continue;
            const Affine fresh = step_down(storage, above(found->second), NodeAccess::slot(found->first));
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must be the same.
            if (std::memcmp(&fresh, &path_[found->second].world, sizeof fresh) != 0) cut_to(found->second);
        }
        seen = now;
    }

    std::vector<Step> path_;  ///< From the root down.
    std::unordered_map<Node, std::size_t> depths_;
    Node root_;
    std::uint64_t parent_changes_ = 0;
    Column::Touches transforms_;
    Column::Touches shears_;
};

}  // namespace

Affine step_down(const Storage& storage, const Affine& parent, Slot slot) {
    const Row row = storage.tree.row(slot);
    const Transform* transform = TypedColumn<const Transform>::in(storage).find(row);
    return transform == nullptr
               ? parent
               : child_world(parent, *transform, TypedColumn<const Shear>::in(storage).find(row));
}

Affine remembered_world(const Storage& storage, Slot slot) {
    thread_local Memo memo;
    return memo.world(storage, slot);
}

}  // namespace bough::detail
