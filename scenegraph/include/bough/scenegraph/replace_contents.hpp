#pragma once

#include <bough/scenegraph/scene.hpp>

namespace bough::reflection {

/// Edits `scene` until it holds what `source` did, and uses that up. It is `restore` for a scene from any
/// source, with the same rules. Handles in `source`'s components come to lead into `scene`.
void replace_contents(const Scene& scene, Scene source);

}  // namespace bough::reflection
