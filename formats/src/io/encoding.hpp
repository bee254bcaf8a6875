#pragma once

#include <string>

namespace bough::detail {

/// Text as editors save it, UTF-8 or UTF-16, becomes UTF-8 without a byte-order mark.
std::string to_utf8(std::string bytes, const std::string& file_name);

}  // namespace bough::detail
