#include "collision_log.hpp"

#include <bough/scenegraph/detail/attachment.hpp>
#include <bough/scenegraph/visitor.hpp>
#include <bough/systems/physics/collision_system.hpp>

#include <deque>

namespace bough::detail {
namespace physics {
namespace {

struct CollisionLog {
    explicit CollisionLog(const Storage& /*storage*/) {}

    std::deque<Collision> kept;
    std::uint64_t first = 0;  ///< The number of the oldest.
    std::deque<std::uint64_t> step_starts;
};

/// A listener is found as any base is: by the handler that its component falls back to.
struct Messenger : Visitor<Messenger, CollisionListener> {
    Collision collision{};
    void apply(CollisionListener& listener) const { listener.on_collision(collision); }
};

}  // namespace

void begin_log_step(Storage& storage) {
    constexpr std::size_t steps_kept = 4;
    auto& log = attachment<CollisionLog>(storage);
    log.step_starts.push_back(log.first + log.kept.size());
    if (log.step_starts.size() > steps_kept) log.step_starts.pop_front();
    for (; log.first < log.step_starts.front(); ++log.first) log.kept.pop_front();
}

void report(Storage& storage, std::span<const Collision> collisions) {
    if (collisions.empty()) return;
    auto& log = attachment<CollisionLog>(storage);
    log.kept.insert(log.kept.end(), collisions.begin(), collisions.end());

    Messenger messenger;
    const Agenda agenda{messenger, storage, false};
    for (const Collision& collision : agenda.items().empty() ? collisions.first(0) : collisions) {
        // Once both have been told of it, a node that is doomed collides no more.
        if (!collision.self || !collision.other || collision.self.doomed() || collision.other.doomed())
            continue;
        for (const Collision& view : {collision, collision.reversed()}) {
            if (!view.self) return;
            messenger.collision = view;
            Cursor cursor{.storage = &storage, .row = NodeAccess::row(view.self)};
            for (const Agenda::Item& item : agenda.items()) {
                if (item.route.handler != nullptr && item.column->contains(cursor.row))
                    agenda.visit(item, cursor);
            }
        }
    }
}

}  // namespace physics

void for_new_collisions(Node from, std::uint64_t& next, const std::function<void(const Collision&)>& use) {
    Storage& storage = NodeAccess::storage(from);
    const auto& log = attachment<physics::CollisionLog>(storage);
    const std::uint64_t first = std::max(std::exchange(next, log.first + log.kept.size()), log.first);
    const std::vector<Collision> fresh(log.kept.begin() + static_cast<std::ptrdiff_t>(first - log.first),
                                       log.kept.end());
    storage.freeze([&] {
        for (const Collision& collision : fresh) use(collision);
    });
}

}  // namespace bough::detail
