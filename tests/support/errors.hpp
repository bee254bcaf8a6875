#pragma once

#include <bough/framework/error.hpp>

#include <string>
#include <utility>

namespace support {

/// The message of the bough::Error that `action` throws, or "no error".
template <class Action>
std::string error_from(Action&& action) {
    try {
        static_cast<void>(std::forward<Action>(action)());
    } catch (const bough::Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace support
