#pragma once

#include <bough/scenegraph/node.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace bough {

struct SaveOptions {
    /// Hears of whatever the format cannot hold. If empty, warnings go to standard error.
    std::function<void(const std::string& message)> on_warning{};
};

/// Writes a node and its subtree; for the root, the whole scene. A name that ends in .gltf, .glb or .csv
/// picks that format, and any other the scene file. If it throws, a file that was there is as it was.
void save(Node node, const std::filesystem::path& file, const SaveOptions& options = {});

/// As a scene file. This throws rather than leave out a component or a described field.
void save(Node node, std::ostream& output);

/// What glTF has no place for goes in `extras`, from where bough reads it again.
void write_gltf(Node node, std::ostream& output, const SaveOptions& options = {});
void write_glb(Node node, std::ostream& output, const SaveOptions& options = {});

/// As the table of `table_of`.
void write_csv(Node node, std::ostream& output, const SaveOptions& options = {});

}  // namespace bough
