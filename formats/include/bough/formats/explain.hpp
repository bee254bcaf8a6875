#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/options.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace bough {

struct ExplainOptions {
    Options traversal{};  ///< Its `trace` is replaced by the page's own.
    std::size_t frames = 1;
    std::string title{};  ///< If empty, the systems' names.

    // The systems run to the end whatever these are, and the page says what it left out.
    std::size_t max_steps = 20'000;
    std::size_t max_nodes = 10'000;

    std::function<void()> checkpoint{};  ///< Called after each frame. It may throw, to end the run there.
};

/// Runs the system on `from` and the nodes below it, and writes one HTML file that steps through the run.
/// It is a real run, with `on_start`, `on_update` and `on_stop`, so the scene changes.
/// If the system throws, the page is written up to that step and the exception is passed on.
void explain(Node from, System& system, const std::filesystem::path& file,
             const ExplainOptions& options = {});
void explain(Node from, System&& system, const std::filesystem::path& file,
             const ExplainOptions& options = {});

/// The same for several systems, which take turns in each frame.
void explain(Node from, const std::vector<System*>& systems, const std::filesystem::path& file,
             const ExplainOptions& options = {});

}  // namespace bough
