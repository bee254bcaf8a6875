#pragma once

#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/per_scene.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/systems/physics/collision.hpp>

namespace bough {

namespace detail {
/// Calls `use` for the collisions of the latest steps from number `next` on, with the scene frozen.
void for_new_collisions(Node from, std::uint64_t& next, const std::function<void(const Collision&)>& use);
}  // namespace detail

template <class A, class B>
struct Pair {};

/// Runs after an engine. For each `Pair<A, B>` that it lists, `Self` has
///
///     void collide(A&, B&, const Collision&)
///
/// in which A's node is `self`, whichever of the two ran into the other. A doomed node collides no more.
template <class Self, class... Pairs>
class CollisionSystem : public FrameSystem<Self> {
public:
    using FrameSystem<Self>::FrameSystem;

    void run(Node from, const Options& /*options*/) override {
        detail::for_new_collisions(from, next_.of(from.scene().root()), [&](const Collision& collision) {
            ((offer(Pairs{}, collision) || offer(Pairs{}, collision.reversed())), ...);
        });
    }

private:
    template <class A, class B>
    bool offer(Pair<A, B> /*types*/, const Collision& hit) {
        const auto takes_part = [](Node node) { return node && !node.doomed(); };
        if (!takes_part(hit.self) || !takes_part(hit.other) || !hit.self.has<A>() || !hit.other.has<B>())
            return false;
        const Ref<A> own = hit.self.get<A>();
        const Ref<B> others = hit.other.get<B>();
        static_cast<Self&>(*this).collide(*own, *others, hit);
        // It may have asked the physics a question before it wrote.
        own.mark_written();
        others.mark_written();
        return true;
    }

    PerScene<std::uint64_t> next_;
};

}  // namespace bough
