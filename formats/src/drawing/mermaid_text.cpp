#include "mermaid_text.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>

#include <array>

namespace bough::detail {

std::string mermaid_text(std::string_view text) {
    constexpr std::string_view special = "\"#$%&*:;<>@[\\]_`{|}~";
    // Harmless as they are, and a trace's source would be hard to read without them.
    constexpr std::array<std::string_view, 8> plain{"::accept",         "::apply", "::enter", "::leave",
                                                    "::process_entity", "&)",      "&,",      " -> "};

    const std::string line = printable(text);
    std::string escaped;
    for (std::string_view rest = line; !rest.empty();) {
        std::string_view piece = rest.substr(0, 1);
        for (const std::string_view phrase : plain) {
            if (rest.starts_with(phrase)) piece = phrase;
        }
        const bool is_special = piece.size() == 1 && special.find(piece) != special.npos;
        escaped += is_special ? '#' + std::to_string(piece[0]) + ';' : std::string{piece};
        rest.remove_prefix(piece.size());
    }
    return escaped;
}

std::string MermaidSize::add(std::string text, std::size_t edges) {
    characters_ += count_characters(text);
    edges_ += edges;
    const char* excess = edges_ > 500           ? "500 edges (maxEdges)"
                         : characters_ > 50'000 ? "50,000 characters (maxTextSize)"
                                                : nullptr;
    if (excess != nullptr && !std::exchange(has_warned_, true)) {
        warn(options_, std::string{"Mermaid will not draw this diagram: it has more than "} + excess +
                           "; raise that setting of Mermaid's, or write a smaller part");
    }
    return text;
}

}  // namespace bough::detail
