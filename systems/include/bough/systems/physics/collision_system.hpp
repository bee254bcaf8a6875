#pragma once

#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/per_scene.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/systems/physics/collision.hpp>

namespace bough {

/// Sees each collision once, if it reads at least every fourth step of an engine.
class CollisionReader {
public:
    /// Calls `use` for those that it has not seen, with the scene frozen.
    void read(const Scene& scene, const std::function<void(const Collision&)>& use);

private:
    PerScene<std::uint64_t> next_;
};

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
        reader_.read(from.scene(), [&](const Collision& collision) {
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

    CollisionReader reader_;
};

}  // namespace bough
