#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/options.hpp>

namespace bough {

/// Applies a system to `from` and to every node below it.
///
/// Handlers may edit the scene. The traversal visits the structure as it was when the outermost one
/// began: what they add is usable at once but not visited, and their other edits wait until it ends.
inline void traverse(Node from, System& system, const Options& options = {}) { system.run(from, options); }
inline void traverse(Node from, System&& system, const Options& options = {}) { system.run(from, options); }

}  // namespace bough
