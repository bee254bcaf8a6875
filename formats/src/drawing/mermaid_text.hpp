#pragma once

#include <bough/formats/save.hpp>

#include <string>
#include <string_view>

namespace bough::detail {

/// Text that Mermaid shows as it is: all that could be syntax, markup or a directive becomes an entity.
std::string mermaid_text(std::string_view text);

/// Warns, once, when a diagram outgrows what Mermaid draws with its default settings.
class MermaidSize {
public:
    explicit MermaidSize(SaveOptions options) : options_{std::move(options)} {}

    /// Counts the text, and a flowchart's edges, and returns the text.
    std::string add(std::string text, std::size_t edges = 0);

private:
    SaveOptions options_;
    std::size_t characters_ = 0;
    std::size_t edges_ = 0;
    bool has_warned_ = false;
};

}  // namespace bough::detail
