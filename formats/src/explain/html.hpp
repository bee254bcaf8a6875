#pragma once

#include <iosfwd>
#include <string_view>

namespace bough::detail::page {

/// Writes the page with this recording inside it.
void write_html(std::ostream& output, std::string_view recording_json);

}  // namespace bough::detail::page
