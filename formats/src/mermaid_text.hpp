#pragma once

#include <bough/framework/detail/text.hpp>

#include <string>
#include <string_view>

namespace bough::detail {

/// Text that Mermaid shows as it is: all that could be syntax, markup or a directive becomes an entity.
inline std::string mermaid_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (std::string_view{"\"#$%&*:;<>@[\\]_`{|}~"}.find(letter) == std::string_view::npos) {
            escaped += letter;
        } else {
            escaped += '#' + std::to_string(letter) + ';';
        }
    }
    return escaped;
}

}  // namespace bough::detail
