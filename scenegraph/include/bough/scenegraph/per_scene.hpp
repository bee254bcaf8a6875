#pragma once

#include <bough/scenegraph/node.hpp>

#include <utility>
#include <vector>

namespace bough {

/// What one object, such as a system, remembers of each scene that it has met. A copy starts afresh.
template <class Memory>
class PerScene {
public:
    PerScene() = default;
    PerScene(const PerScene& /*other*/) {}
    PerScene(PerScene&&) noexcept = default;
    PerScene& operator=(PerScene other) noexcept {
        memories_ = std::move(other.memories_);
        return *this;
    }

    /// For the scene that has this root. Good until the next call.
    Memory& of(Node root) {
        for (std::size_t i = memories_.size(); i-- > 0;) {
            if (memories_[i].first == root) return memories_[i].second;
            if (memories_[i].first) continue;
            std::swap(memories_[i], memories_.back());
            memories_.pop_back();
        }
        return memories_.emplace_back(root, Memory{}).second;
    }

private:
    std::vector<std::pair<Node, Memory>> memories_;
};

}  // namespace bough
