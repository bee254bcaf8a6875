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

    bool has_work(Node root) const {
        const Column* flags = root ? NodeAccess::storage(root).columns.find(type_key<OneFrame>()) : nullptr;
        return flags != nullptr && (flags->size() > 0 || !due_.empty());
    }

    /// Destroys those that are due `now`. Those that it has not met before will be due at `round_end`.
    void sweep(Node root, Moment now, Moment round_end) {
        if (expire(root, now, round_end)) expire(root, now, round_end);  // An observer may have made more.
    }

    /// For when the systems have another order.
    void renumber_steps(const std::function<std::size_t(std::size_t)>& new_step) {
        for (auto& [node, due] : due_) due.step = new_step(due.step);
    }

private:
    /// Returns whether any was due.
    bool expire(Node root, Moment now, Moment round_end) {
        if (!has_work(root)) return false;

        std::unordered_map<Node, Moment> living;
        DeleteBuffer expired;
        for (const Node node : entities_with<OneFrame>(root.scene())) {
            const auto known = due_.find(node);
            const Moment due = known != due_.end() ? known->second : round_end;
            if (due > now) living.emplace(node, due);
            if (due <= now && node != root) expired.queue(node);
        }
        due_ = std::move(living);
        const bool any = !expired.empty();
        expired.purge();
        return any;
    }

    std::unordered_map<Node, Moment> due_;
};

}  // namespace bough::detail
