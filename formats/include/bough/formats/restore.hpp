#pragma once

#include <bough/formats/load.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {

/// Edits a running scene until it holds what the file does, resources included: a quick-load. A node whose ID
/// is in both keeps its handles. It reads all that `load` does, and if that fails, the scene is as it was. It
/// throws during a traversal.
void restore(const std::filesystem::path& file, const Scene& scene, const LoadOptions& options = {});
void restore(std::istream& input, const Scene& scene, const LoadOptions& options = {});

}  // namespace bough
