#pragma once

#include <bough/scenegraph/scene.hpp>

namespace bough {

/// `Scene::freeze` for work that is no single function: the scene is frozen until `thaw`, or until this ends.
class SceneFreeze {
public:
    explicit SceneFreeze(const Scene& scene) : freeze_{detail::storage_of(scene)} {}

    /// Call it once at most. Unlike the destructor, it throws what a waiting edit or an observer does.
    void thaw() { freeze_.thaw(); }

private:
    detail::Freeze freeze_;
};

}  // namespace bough
