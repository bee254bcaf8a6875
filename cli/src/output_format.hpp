#pragma once

#include <bough/formats/tables.hpp>

#include "arguments.hpp"
#include "commands.hpp"

namespace bough::detail::cli {

enum class Format : std::uint8_t { tree, table, json, csv, dot, mermaid, gltf, glb, arrow, parquet };

/// That of `--format`, else of the file's extension, else `fallback`, which may be empty. Throws if it is not
/// among `choices`, or if this build cannot write it.
Format choose_format(const Arguments& arguments, const std::string& extension,
                     const std::vector<Format>& choices, std::optional<Format> fallback);

/// All that hold a scene.
const std::vector<Format>& scene_formats();

void write_scene(const Invocation& invocation, Node root, Format format, std::ostream& output);
void write_table(const Table& table, Format format, std::ostream& output);

}  // namespace bough::detail::cli
