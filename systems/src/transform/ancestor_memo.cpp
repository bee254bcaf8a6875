#include "ancestor_memo.hpp"

#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/scene.hpp>

#include "affine_math.hpp"

#include <array>
#include <cstring>
#include <ranges>
#include <unordered_map>

namespace bough::detail {
namespace {

class AncestorMemo {
public:
    explicit AncestorMemo(const Scene& scene) : scene_{scene}, reader_{scene} {
        reader_.watch_writes<Transform, Shear>();
        reader_.watch_edits({SceneEdit::Kind::reparented});
    }

    AffineMatrix world(Slot slot) {
        forget_what_changed();

        std::vector<Slot> unknown;
        auto known = depths_.end();
        for (; slot != no_slot; slot = scene_.parent(slot)) {
            known = depths_.find(scene_.node(slot));
            if (known != depths_.end()) break;
            unknown.push_back(slot);
        }
        if (unknown.empty()) return path_[known->second].world;

        cut_to(known == depths_.end() ? 0 : known->second + 1);
        for (const Slot below : unknown | std::views::reverse) {
            path_.push_back({step_down(scene_, above(path_.size()), below), scene_.node(below)});
            depths_.emplace(path_.back().node, path_.size() - 1);
        }
        return path_.back().world;
    }

private:
    struct Step {
        AffineMatrix world;
        Node node;
    };

    AffineMatrix above(std::size_t depth) const {
        return depth == 0 ? AffineMatrix{} : path_[depth - 1].world;
    }

    void cut_to(std::size_t depth) {
        for (; path_.size() > depth; path_.pop_back()) depths_.erase(path_.back().node);
    }

    void forget_what_changed() {
        if (reader_.fell_behind()) cut_to(0);
        for (const SceneEdit& move : reader_.edits()) {
            if (const auto found = depths_.find(move.node); found != depths_.end()) cut_to(found->second);
        }
        if (!path_.empty()) reader_.written_rows().for_each([this](Row row) { check(node_at(row)); });
        reader_.mark_read();
        check_writes_in_progress(scene_.column<const Transform>(), latest_[0]);
        check_writes_in_progress(scene_.column<const Shear>(), latest_[1]);
    }

    /// The latest component to be given out is looked at every time: its reference may still be in use.
    void check_writes_in_progress(const AnyColumnView& column, Node& latest) {
        if (column.is_being_written()) cut_to(0);
        const Slot slot = column.latest_write();
        check(std::exchange(latest, slot != no_slot ? node_at(scene_.row(slot)) : Node{}));
        check(latest);
    }

    void check(Node node) {
        const auto found = node ? depths_.find(node) : depths_.end();
        if (found == depths_.end()) return;
        const AffineMatrix fresh = step_down(scene_, above(found->second), slot_of(node));
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what must be the same.
        if (std::memcmp(&fresh, &path_[found->second].world, sizeof fresh) != 0) cut_to(found->second);
    }

    Node node_at(Row row) const {
        return row != no_row && scene_.is_living(row) ? scene_.node(scene_.slot(row)) : Node{};
    }

    SceneView scene_;
    ChangeReader reader_;
    std::vector<Step> path_;  ///< From the root down.
    std::unordered_map<Node, std::size_t> depths_;
    std::array<Node, 2> latest_;
};

}  // namespace

AffineMatrix step_down(const SceneView& scene, const AffineMatrix& parent, Slot slot) {
    const Row row = scene.row(slot);
    const Transform* transform = scene.column<const Transform>().find(row);
    return transform == nullptr ? parent
                                : child_world(parent, *transform, scene.column<const Shear>().find(row));
}

AffineMatrix remembered_world(Node node) { return node.scene().state<AncestorMemo>().world(slot_of(node)); }

}  // namespace bough::detail
