#pragma once

#include <iosfwd>
#include <string_view>

namespace bough::detail::page {

/// Writes page.html with its style, its script and this recording inside it.
void write_html(std::ostream& output, std::string_view recording_json);

}  // namespace bough::detail::page
