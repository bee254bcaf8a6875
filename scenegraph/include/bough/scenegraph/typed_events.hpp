#pragma once

#include <bough/scenegraph/detail/events/event_log.hpp>
#include <bough/scenegraph/per_scene.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {

/// Leaves an event, of any copyable type, for every EventReader of that type.
template <class E>
void publish(const Scene& scene, E event) {
    detail::TypedEventLog<E>::in(scene).events.push_back(std::move(event));
}

/// Sees each event once, however seldom it reads, from the frame in which it first reads or listens.
/// Make it a member of the system.
template <class E>
class EventReader {
public:
    /// Call this from `on_start` if the first `read` may come in a later frame.
    void listen(const Scene& scene) { next_in(scene); }

    /// The events since the last call, oldest first. They are copies, so you may publish while you loop.
    std::vector<E> read(const Scene& scene) {
        auto& log = detail::TypedEventLog<E>::in(scene);
        std::uint64_t& next = next_in(scene);
        std::vector<E> unread(log.from(next), log.events.end());
        next += unread.size();
        return unread;
    }

private:
    std::uint64_t& next_in(const Scene& scene) {
        std::shared_ptr<std::uint64_t>& next = next_.of(scene.root());
        if (!next) next = detail::TypedEventLog<E>::in(scene).add_reader();
        return *next;
    }

    PerScene<std::shared_ptr<std::uint64_t>> next_;
};

/// Ends a frame as far as events go, and frees those that every reader has seen. A SystemManager calls this;
/// a loop without one should.
void retire_events(const Scene& scene);

}  // namespace bough
