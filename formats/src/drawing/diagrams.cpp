#include <bough/formats/diagrams.hpp>

#include <bough/formats/detail/drawing.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include "mermaid_text.hpp"

#include <sstream>

namespace bough {
namespace {

struct Notation {
    std::string (*escape)(std::string_view text);
    std::string_view label_start, line_break, label_end, arrow;
};

std::string dot_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += letter;
        if (letter == '&') escaped += "amp;";
    }
    return escaped;
}

/// Nodes are called n0, n1, ..., so that no name or ID is ever read as syntax. Returns their number.
std::size_t write_graph(Node top, std::ostream& output, const Notation& notation) {
    std::vector<std::string> path;
    std::size_t count = 0;
    detail::for_each_node(top, [&](Node node, std::size_t depth) {
        path.resize(depth);
        path.push_back('n' + std::to_string(count++));
        output << "    " << path.back() << notation.label_start << notation.escape(detail::caption_of(node));
        for (const AnyRef& component : components_of(node))
            output << notation.line_break << notation.escape(component.type());
        output << notation.label_end << '\n';
        if (depth > 0) output << "    " << path[depth - 1] << notation.arrow << path.back() << '\n';
    });
    return count;
}

}  // namespace

void write_dot(Node top, std::ostream& output) {
    output << "digraph scene {\n    ordering=out\n    node [shape=box, style=rounded]\n";
    write_graph(top, output, {dot_text, " [label=\"", "\\n", "\"]", " -> "});
    output << "}\n";
}

void write_mermaid(Node top, std::ostream& output) { write_mermaid(top, output, {}); }

void write_mermaid(Node top, std::ostream& output, const SaveOptions& options) {
    std::ostringstream text;
    text << "flowchart TD\n";
    const std::size_t nodes = write_graph(top, text, {detail::mermaid_text, "[\"", "<br>", "\"]", " --> "});
    output << detail::MermaidSize{options}.add(std::move(text).str(), nodes - 1);
}

}  // namespace bough
