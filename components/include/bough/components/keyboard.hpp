#pragma once

#include <boost/describe/class.hpp>

#include <set>
#include <string>

namespace bough {

/// Keys go by SDL's names for their places on a US keyboard: "W", "Up", "Space".
struct Keyboard {
    std::set<std::string> held{};
    std::set<std::string> pressed{};   ///< Since the last frame, even if they are up again.
    std::set<std::string> released{};  ///< The same, even if they are down again.

    bool is_down(const std::string& key) const { return held.contains(key) || pressed.contains(key); }

    /// -1, 0 or 1.
    float axis(const std::string& less, const std::string& more) const {
        return (is_down(more) ? 1.0F : 0.0F) - (is_down(less) ? 1.0F : 0.0F);
    }

    bool operator==(const Keyboard&) const = default;
};

BOOST_DESCRIBE_STRUCT(Keyboard, (), (held, pressed, released))

}  // namespace bough
