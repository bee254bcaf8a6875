#include "collision_log.hpp"

#include <bough/systems/physics/collision_system.hpp>

#include "contact_tracker.hpp"

#include <algorithm>
#include <deque>

namespace bough {
namespace detail::physics {
namespace {

struct CollisionLog {
    std::deque<Collision> kept;
    std::uint64_t first = 0;  ///< The number of the oldest.
    std::deque<std::uint64_t> step_starts;
};

}  // namespace

void begin_log_step(const Scene& scene) {
    constexpr std::size_t steps_kept = 4;
    auto& log = scene.state<CollisionLog>();
    log.step_starts.push_back(log.first + log.kept.size());
    if (log.step_starts.size() > steps_kept) log.step_starts.pop_front();
    for (; log.first < log.step_starts.front(); ++log.first) log.kept.pop_front();
}

void report(const Scene& scene, std::span<const Collision> collisions, ContactTracker* contacts) {
    if (collisions.empty()) return;
    auto& log = scene.state<CollisionLog>();
    log.kept.insert(log.kept.end(), collisions.begin(), collisions.end());

    Listeners<CollisionListener> listeners{scene};
    if (listeners.empty() && contacts == nullptr) return;
    for (const Collision& collision : collisions) {
        // Once both have been told of it, a node that is doomed collides no more.
        if (!collision.self || !collision.other || collision.self.doomed() || collision.other.doomed())
            continue;
        for (const Collision& view : {collision, collision.reversed()})
            listeners.tell(view.self, [&](CollisionListener& listener) { listener.on_collision(view); });
        if (contacts != nullptr) contacts->note(collision);
    }
}

}  // namespace detail::physics

void CollisionReader::read(const Scene& scene, const std::function<void(const Collision&)>& use) {
    const auto& log = scene.state<detail::physics::CollisionLog>();
    std::uint64_t& next = next_.of(scene.root());
    const std::uint64_t first = std::max(std::exchange(next, log.first + log.kept.size()), log.first);
    const std::vector<Collision> fresh(log.kept.begin() + static_cast<std::ptrdiff_t>(first - log.first),
                                       log.kept.end());
    scene.freeze([&] {
        for (const Collision& collision : fresh) use(collision);
    });
}

}  // namespace bough
