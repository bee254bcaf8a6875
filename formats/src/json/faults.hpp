#pragma once

#include <bough/framework/error.hpp>

#include "value.hpp"

namespace bough::detail::json {

/// Runs a step that may throw an Error, and gives that a place in the file.
template <class Step>
auto at_value(Value value, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        value.fail(error.what());
    }
}

}  // namespace bough::detail::json
