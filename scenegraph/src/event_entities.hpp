#pragma once

#include <bough/scenegraph/delete_buffer.hpp>
#include <bough/scenegraph/entity_class.hpp>
#include <bough/scenegraph/one_frame.hpp>

#include <unordered_map>

namespace bough::detail {

/// Gives each OneFrame node exactly one round of a frame's steps.
class EventEntities {
public:
    struct Moment {
        std::uint64_t frame;
        std::size_t step;
        auto operator<=>(const Moment&) const = default;
    };

    /// Destroys those that are due `now`. Those that it has not met before will be due at `round_end`.
    void sweep(Node root, Moment now, Moment round_end) {
        if (!root) return;
        const Column* flags = NodeAccess::storage(root).find_column(type_of<OneFrame>());
        if (flags == nullptr || (flags->size() == 0 && due_.empty())) return;

        std::unordered_map<Node, Moment> living;
        DeleteBuffer expired;
        for (const Node node : entities_with<OneFrame>(root.scene())) {
            const auto known = due_.find(node);
            const Moment due = known != due_.end() ? known->second : round_end;
            if (due > now) living.emplace(node, due);
            if (due <= now && node != root) expired.queue(node);
        }
        due_ = std::move(living);
        expired.purge();
    }

private:
    std::unordered_map<Node, Moment> due_;
};

}  // namespace bough::detail
