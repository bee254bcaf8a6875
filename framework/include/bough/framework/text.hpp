// Text for messages and files, in which users' own words must stay harmless and whole.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bough {

/// The offset of the first byte that is not valid UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);

std::size_t count_characters(std::string_view utf8);

/// Throws unless `text` is UTF-8. `what` completes "cannot use ... as".
void require_utf8(std::string_view text, std::string_view what);

/// One harmless line: control characters and stray bytes become escapes such as `\n` and `\x1b`.
std::string printable(std::string_view text);

/// Printable and in double quotes, for messages. The middle of a very long text is left out.
std::string in_quotes(std::string_view text);

/// Only the letters of ASCII change, whatever the locale.
std::string lower_case(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// The same on every machine and in every release, so files may hold it.
std::uint64_t stable_hash(std::string_view bytes);

}  // namespace bough
