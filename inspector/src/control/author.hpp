#pragma once

#include <string>
#include <string_view>

namespace bough::detail::inspector {

/// Who wrote a value. The history keeps it as text.
struct Author {
    enum class Kind : char {
        dispatch = 'd',
        compound_dispatch = 'c',  ///< Or another that was made from inside it.
        outside_handlers = 'o',   ///< `hop_two` is `on_update` or `run`.
        untraced_run = 'u',       ///< One of the system's handlers, most likely.
        manager = 'm',
        program = 'p',  ///< Between two frames.
        user = 'i',     ///< In the inspector.
    };

    Kind kind = Kind::program;
    std::string system{};
    std::string hop_one{};
    std::string hop_two{};
    std::string path{};  ///< Of the node that was being visited.

    std::string to_text() const;
    static Author from_text(std::string_view text);
};

}  // namespace bough::detail::inspector
