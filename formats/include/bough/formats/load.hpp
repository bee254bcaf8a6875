#pragma once

#include <bough/framework/limits.hpp>
#include <bough/scenegraph/node.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace bough {

struct LoadOptions {
    /// Hears of what was left out, such as compressed geometry. If empty, warnings go to standard error.
    std::function<void(const std::string& message)> on_warning{};

    /// Called now and then, with how many of the file's nodes have been built.
    std::function<void(std::size_t done, std::size_t total)> on_progress{};

    /// The layers of a Tiled map that become walls, by name.
    std::vector<std::string> walls{};

    /// Also warns of what a glTF file would lose if the scene were written out again.
    bool report_unread = false;

    /// Lets a file name others by absolute paths that lead out of its own folder.
    bool allow_absolute_paths = false;

    Limits limits{};

    /// Makes a warning of each unknown component and field in a scene file or in glTF that bough wrote. They
    /// stay on their node, in an `Unrecognized`, and are saved again.
    bool lenient = false;

    /// Gives a node that has an entity class a default of each of the class's components that the file leaves
    /// out.
    bool complete_entities = false;
    /// Makes a wall of the whole of each tile, whatever collision shapes it has.
    bool whole_tiles = false;
    /// Where a Tiled map's classes are defined. If empty, it is looked for in the map's folder and above.
    std::filesystem::path tiled_project{};
    /// Puts the top nodes of a glTF file under one new node, which is named after the file and plays its
    /// clips.
    bool as_one_node = false;
};

/// Reads a scene file, a glTF 2.0 file or a Tiled map, told apart by content, or a table if the name ends in
/// .csv or .tsv. Returns the new children of `under`. The built-in components are known; register your own
/// with `Registry::add` first. An ID that is already taken is replaced. If it throws, no node has been added.
std::vector<Node> load(const std::filesystem::path& file, Node under, const LoadOptions& options = {});

/// The same from a stream. Files that it refers to are looked for in the current folder.
std::vector<Node> load(std::istream& input, Node under, const LoadOptions& options = {});

}  // namespace bough
