#pragma once

#include <string>
#include <string_view>

namespace bough::detail {

/// Appends UTF-8 text as a JSON string, quotes included. What could disturb a terminal is escaped too.
void append_json_string(std::string& json, std::string_view utf8);

}  // namespace bough::detail
