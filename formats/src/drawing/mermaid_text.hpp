#pragma once

#include <string>
#include <string_view>

namespace bough::detail {

/// Text that Mermaid shows as it is: all that could be syntax, markup or a directive becomes an entity.
std::string mermaid_text(std::string_view text);

}  // namespace bough::detail
