#include "html.hpp"

#include <ostream>

namespace bough::detail {

/// The files of formats/page, which the build joins and embeds.
std::string_view explain_page();

namespace page {
namespace {

/// Returns the text before the first `mark`, and removes both from `text`.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::size_t position = text.find(mark);
    const std::string_view before = text.substr(0, position);
    text.remove_prefix(position == text.npos ? text.size() : position + mark.size());
    return before;
}

}  // namespace

void write_html(std::ostream& output, std::string_view recording_json) {
    std::string_view html = explain_page();
    output << take_until(html, "/* recording */");
    // Without a `<`, no name can end the element or open a comment.
    output << take_until(recording_json, "<");
    while (!recording_json.empty()) output << "\\u003c" << take_until(recording_json, "<");
    output << html;
}

}  // namespace page
}  // namespace bough::detail
