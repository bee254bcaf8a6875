#pragma once

#include <bough/formats/load.hpp>
#include <bough/scenegraph/node.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

namespace bough {

/// A running scene, as the `view` command hands it to a window.
struct Viewing {
    Node from;                     ///< What is drawn, with its subtree.
    std::function<void()> step{};  ///< Runs the systems for one frame.
    float dt = 1.0F / 60;          ///< How long that is.
    std::string title{};           ///< The sample's name, or the file's.
    bool is_sample = false;

    std::optional<std::uint64_t> frames{};  ///< The window closes after so many.
    std::filesystem::path screenshot{};     ///< If given, a PNG of the last frame is all that is shown.
    int width = 960;
    int height = 600;
    Node camera{};  ///< If false, the scene is framed.

    std::filesystem::path folder{};  ///< Where a map's images are.
    LoadOptions loading{};           ///< For those, and for warnings.
    std::ostream* output = nullptr;  ///< Is told of each node that is clicked.
};

}  // namespace bough
