#pragma once

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <cerrno>
#include <string>
#include <system_error>

namespace bough::detail {

/// `number` is a value of errno.
[[noreturn]] inline void throw_file_error(const std::string& verb, const std::string& name, int number) {
    throw Error("cannot " + verb + " " + in_quotes(name) + ": " +
                std::generic_category().message(number != 0 ? number : EIO));
}

}  // namespace bough::detail
