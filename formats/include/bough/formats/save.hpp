#pragma once

#include <bough/scenegraph/node.hpp>

#include <filesystem>
#include <iosfwd>

namespace bough {

/// Writes a node and its subtree as a scene file; for the root, the whole scene.
/// Throws rather than leave anything out. If it throws, a file that was there is as it was.
void save(Node node, const std::filesystem::path& file);

void save(Node node, std::ostream& output);

}  // namespace bough
