#include "html.hpp"

#include <ostream>

namespace bough::detail {

// The files of formats/page, which the build embeds.
std::string_view page_html();
std::string_view page_style();
std::string_view page_script();

namespace page {
namespace {

/// Returns the text before the first `mark`, and removes both from `text`.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::size_t position = text.find(mark);
    const std::string_view before = text.substr(0, position);
    text.remove_prefix(position == text.npos ? text.size() : position + mark.size());
    return before;
}

/// Without a `<`, no name can end the element or open a comment.
void write_recording(std::ostream& output, std::string_view json) {
    output << take_until(json, "<");
    while (!json.empty()) output << "\\u003c" << take_until(json, "<");
}

/// The script's modules become one, which has nothing left to import.
void write_script(std::ostream& output) {
    for (std::string_view script = page_script(); !script.empty();) {
        const std::string_view line = take_until(script, "\n");
        if (!line.starts_with("import ")) output << line << '\n';
    }
}

}  // namespace

void write_html(std::ostream& output, std::string_view recording_json) {
    std::string_view html = page_html();
    output << take_until(html, "/* style */") << page_style();
    output << take_until(html, "/* recording */");
    write_recording(output, recording_json);
    output << take_until(html, "/* script */");
    write_script(output);
    output << html;
}

}  // namespace page
}  // namespace bough::detail
