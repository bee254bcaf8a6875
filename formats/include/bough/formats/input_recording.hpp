// A player's Input for each frame of a run, in a file. To replay the run, give the frames to the game in
// turn.
#pragma once

#include <bough/components/input.hpp>
#include <bough/formats/load.hpp>

#include <span>

namespace bough {

/// As a scene file, with a node for each run of equal frames.
void save_recording(std::span<const Input> frames, const std::filesystem::path& file);

/// Throws if the file is no recording, or has more frames than the limit on nodes.
std::vector<Input> load_recording(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace bough
